package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.List;
import java.util.stream.Stream;

/**
 * Hides from a driver that a factor is {@code x & 1}. NVIDIA's turns such a product into a choice.
 * Where {@code x} was cut from a long, it may then test the bit against a 64-bit zero whose upper
 * half is left uninitialised.
 */
public final class HideBitFactors {
  private HideBitFactors() {}

  public static SpirvModule apply(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    List<Instruction> products =
        module.instructions().stream()
            .filter(at -> at.op() == Op.IMul && !bitFactors(at, declarations).isEmpty())
            .toList();
    if (products.isEmpty()) return module;
    ModuleEditor editor = module.edit();
    for (Instruction product : products) {
      for (Id factor : bitFactors(product, declarations)) {
        ModuleBuilder b = editor.before(product);
        Id type = declarations.typeOf(factor);
        editor.substitute(
            product,
            factor,
            b.bitFieldUExtract(type, factor, b.constant(type, 0), b.constant(type, 1)));
      }
    }
    return editor.build();
  }

  private static List<Id> bitFactors(Instruction product, Declarations declarations) {
    return inputs(product)
        .distinct()
        .filter(factor -> isLowBit(factor, declarations))
        .filter(factor -> declarations.declaredType(factor).op() == Op.TypeInt)
        .filter(factor -> declarations.width(declarations.typeOf(factor)) == Integer.SIZE)
        .toList();
  }

  private static boolean isLowBit(Id value, Declarations declarations) {
    Instruction source = declarations.definition(value);
    return switch (source.op()) {
      case Bitcast -> inputs(source).anyMatch(input -> isLowBit(input, declarations));
      case BitwiseAnd ->
          inputs(source).anyMatch(input -> declarations.literal(input).orElse(0) == 1);
      default -> false;
    };
  }

  private static Stream<Id> inputs(Instruction arithmetic) {
    return arithmetic.operands().stream().map(Id.class::cast);
  }
}
