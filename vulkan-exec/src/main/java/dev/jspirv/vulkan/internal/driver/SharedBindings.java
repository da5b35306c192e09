package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Layouts and arguments follow the first variable of a binding. This refuses code that uses another
 * variable of that binding as something which they cannot be.
 */
final class SharedBindings {
  private SharedBindings() {}

  static void require(String program, EntryCode code, List<Binding> bindings) {
    if (bindings.stream().allMatch(binding -> binding.variables().size() == 1)) return;
    Set<Id> used = new HashSet<>();
    for (Instruction at : code.instructions) {
      switch (at.op()) {
        case AccessChain, InBoundsAccessChain, Load, ImageTexelPointer ->
            used.addAll(code.variablesOf(at.word(3)));
        default -> {}
      }
    }
    for (Binding binding : bindings) {
      Instruction first = typeOf(code, binding.variables().getFirst());
      for (Id variable : binding.variables()) {
        if (!used.contains(variable)) continue;
        Instruction type = typeOf(code, variable);
        if (isLonger(code, type, binding.count())) {
          throw refusal(program, binding, "arrays of different lengths");
        }
        if (clash(code, first, type)) throw refusal(program, binding, "two types of image");
      }
    }
  }

  private static Instruction typeOf(EntryCode code, Id variable) {
    return code.definition(code.typeOf(variable.value()).word(3));
  }

  private static boolean isLonger(EntryCode code, Instruction type, int count) {
    if (count == 0 || type.op() != Op.TypeArray) return false;
    Instruction length = code.definition(type.word(3));
    return length.op() == Op.Constant && Integer.compareUnsigned(length.word(3), count) > 0;
  }

  /** Arrays never clash: bindless code declares one for each type, and may never index some. */
  private static boolean clash(EntryCode code, Instruction one, Instruction other) {
    Instruction a = one.op() == Op.TypeSampledImage ? code.definition(one.word(2)) : one;
    Instruction b = other.op() == Op.TypeSampledImage ? code.definition(other.word(2)) : other;
    if (a.op() != Op.TypeImage || b.op() != Op.TypeImage) return false;
    int unknown = ImageFormat.Unknown.value();
    boolean formats = a.word(8) != b.word(8) && a.word(8) != unknown && b.word(8) != unknown;
    boolean numbers = code.definition(a.word(2)).op() != code.definition(b.word(2)).op();
    // Dim, Arrayed and MS.
    return formats || numbers || IntStream.of(3, 5, 6).anyMatch(i -> a.word(i) != b.word(i));
  }

  private static DeviceException refusal(String program, Binding binding, String what) {
    return new DeviceException(
        Reason.UNSUPPORTED,
        "%s has %s at set %d, binding %d: give each its own number"
            .formatted(program, what, binding.set(), binding.binding()));
  }
}
