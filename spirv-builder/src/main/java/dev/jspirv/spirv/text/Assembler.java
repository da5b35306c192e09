package dev.jspirv.spirv.text;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.internal.Words;
import dev.jspirv.spirv.internal.parse.SavedText;
import dev.jspirv.spirv.internal.parse.SyntaxError;
import dev.jspirv.spirv.internal.parse.TextParser;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Assembles the text that {@code spirv-as} takes, to the same words but for the generator word.
 * Immutable, and safe to share between threads.
 */
public final class Assembler {
  private final @Nullable TargetEnv target;
  private final boolean preserveNumericIds;

  private Assembler(@Nullable TargetEnv target, boolean preserveNumericIds) {
    this.target = target;
    this.preserveNumericIds = preserveNumericIds;
  }

  /**
   * An assembler that keeps numeric ids, so that {@code %7} is id 7. It takes the version from a
   * leading {@code ; Version: 1.3} comment, and otherwise writes 1.6.
   */
  public static Assembler standard() {
    return new Assembler(null, true);
  }

  /** One that writes the newest version that a target accepts, whatever the text says. */
  public Assembler withTarget(TargetEnv target) {
    return new Assembler(target, preserveNumericIds);
  }

  /** One that numbers all ids from 1 as they appear, as {@code spirv-as} does by default. */
  public Assembler withRenumberedIds() {
    return new Assembler(target, false);
  }

  /**
   * Assembles text.
   *
   * @throws AssemblyException if it is not assembly, or breaks a rule of {@link SpirvModule}
   */
  public SpirvModule assemble(String text) {
    return assemble(text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Assembles the bytes of a text file: UTF-8, with or without a byte-order mark, or UTF-16.
   *
   * @throws AssemblyException if it is not assembly, or breaks a rule of {@link SpirvModule}
   */
  public SpirvModule assemble(byte[] file) {
    byte[] text = SavedText.toUtf8(file);
    try {
      return SpirvModule.parse(words(text));
    } catch (BinaryException fault) {
      int offset = new TextParser(text, preserveNumericIds).locate(fault.wordOffset());
      throw Excerpt.fault(text, offset, fault.problem());
    }
  }

  /**
   * Assembles the bytes of a text file to a little-endian binary, even a malformed one: that is
   * what {@code !} words are for.
   *
   * @throws AssemblyException if it is not assembly
   */
  public byte[] assembleToBytes(byte[] file) {
    return Words.toBytes(words(SavedText.toUtf8(file)), ByteOrder.LITTLE_ENDIAN);
  }

  private int[] words(byte[] text) {
    try {
      int[] words = new TextParser(text, preserveNumericIds).parse();
      words[1] = target == null ? SavedText.declaredVersion(text) : target.spirvVersion().word();
      return words;
    } catch (SyntaxError error) {
      throw Excerpt.fault(text, error.offset, error.problem);
    }
  }
}
