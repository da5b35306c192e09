package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpImageTexelPointer;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypeImage;
import dev.jspirv.spirv.view.View.OpTypeSampledImage;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Layouts and arguments follow the first variable of a binding. This refuses code that uses another
 * variable of that binding as something which they cannot be.
 */
public final class SharedBindings {
  private SharedBindings() {}

  public static void require(String program, ReachableCode code, List<Binding> bindings) {
    if (bindings.stream().allMatch(binding -> binding.variables().size() == 1)) return;
    Set<Id> used = new HashSet<>();
    for (Instruction at : code.instructions()) {
      switch (at.op()) {
        case AccessChain, InBoundsAccessChain ->
            used.addAll(code.variablesOf(new OpAccessChain(at).base()));
        case Load -> used.addAll(code.variablesOf(new OpLoad(at).pointer()));
        case ImageTexelPointer ->
            used.addAll(code.variablesOf(new OpImageTexelPointer(at).image()));
        default -> {}
      }
    }
    Declarations declarations = code.declarations();
    for (Binding binding : bindings) {
      Instruction first = declarations.pointee(binding.variables().getFirst());
      for (Id variable : binding.variables()) {
        if (!used.contains(variable)) continue;
        Instruction type = declarations.pointee(variable);
        if (isLonger(declarations, type, binding.count())) {
          throw refusal(program, binding, "arrays of different lengths");
        }
        if (clash(declarations, first, type)) throw refusal(program, binding, "two types of image");
      }
    }
  }

  private static boolean isLonger(Declarations declarations, Instruction type, int count) {
    if (count == 0 || type.op() != Op.TypeArray) return false;
    int length = declarations.literal(new OpTypeArray(type).length()).orElse(0);
    return Integer.compareUnsigned(length, count) > 0;
  }

  /** Arrays never clash: bindless code declares one for each type, and may never index some. */
  private static boolean clash(Declarations declarations, Instruction one, Instruction other) {
    if (!(unsampled(declarations, one) instanceof OpTypeImage a
        && unsampled(declarations, other) instanceof OpTypeImage b)) {
      return false;
    }
    boolean formats =
        !a.is(b.imageFormat()) && !a.is(ImageFormat.Unknown) && !b.is(ImageFormat.Unknown);
    boolean numbers =
        declarations.definition(a.sampledType()).op()
            != declarations.definition(b.sampledType()).op();
    return formats || numbers || !a.is(b.dim()) || a.arrayed() != b.arrayed() || a.ms() != b.ms();
  }

  private static View unsampled(Declarations declarations, Instruction type) {
    if (type.op() != Op.TypeSampledImage) return View.of(type);
    return View.of(declarations.definition(new OpTypeSampledImage(type).imageType()));
  }

  private static DeviceException refusal(String program, Binding binding, String what) {
    return new DeviceException(
        Reason.UNSUPPORTED,
        "%s has %s at set %d, binding %d: give each its own number"
            .formatted(program, what, binding.set(), binding.binding()));
  }
}
