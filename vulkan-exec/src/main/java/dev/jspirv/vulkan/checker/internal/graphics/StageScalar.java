package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;

/**
 * One scalar of a shader's inputs or outputs.
 *
 * @param slot the register that holds it for the whole program
 * @param firstUse the first instruction that refers to its variable
 */
public record StageScalar(
    Address address,
    int slot,
    boolean isFloat,
    int bits,
    Interpolation interpolation,
    Owner owner,
    InstructionSite firstUse) {
  /** The components of one location. */
  public static final int COMPONENTS = 4;

  /** What an output and an input must share to be connected. */
  public sealed interface Address {}

  /** A component of a location. */
  public record Located(int location, int component) implements Address {}

  /** A scalar of a built-in, counted from 0. */
  public record Special(BuiltIn builtIn, int index) implements Address {}

  /** How a fragment's input is made from its primitive's vertices. */
  public record Interpolation(Mode mode, Point point) {}

  /** The weights that are used. */
  public enum Mode {
    PERSPECTIVE,
    LINEAR,
    FLAT
  }

  /** Where in a pixel they are taken. */
  public enum Point {
    CENTRE,
    CENTROID,
    SAMPLE
  }

  /**
   * The variable that it belongs to.
   *
   * @param storeSlot for an output, the register that says which store last gave the variable an
   *     undefined value
   */
  public record Owner(ModuleVariable variable, int storeSlot) {}

  boolean is(BuiltIn builtIn) {
    return address instanceof Special special && special.builtIn() == builtIn;
  }

  /** Its bits, given those of a float or an integer of 32 bits. */
  long fromWord(long word) {
    if (bits == Integer.SIZE) return word;
    return isFloat
        ? IeeeFormat.of(bits).encode(IeeeFormat.SINGLE.decode(word))
        : word & LaneMasks.below(bits);
  }

  /** The reverse. */
  long toWord(long value, boolean signed) {
    if (bits == Integer.SIZE) return value;
    if (isFloat) return IeeeFormat.SINGLE.encode(IeeeFormat.of(bits).decode(value));
    return (signed ? IntegerOperations.signed(value, bits) : value) & 0xFFFFFFFFL;
  }
}
