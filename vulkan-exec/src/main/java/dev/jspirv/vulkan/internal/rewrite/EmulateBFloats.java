package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.FPEncoding;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpCapability;
import dev.jspirv.spirv.view.View.OpExtension;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import dev.jspirv.spirv.view.View.OpTypeVector;
import dev.jspirv.spirv.view.View.Unary;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Holds bfloat16 as 16-bit integers, for a device that lacks the type. SPV_KHR_bfloat16 only moves
 * and converts it, apart from dot products and matrices, which have features of their own.
 */
public final class EmulateBFloats {
  private static final Set<Op> CONVERSIONS =
      Set.of(
          Op.FConvert, Op.ConvertFToS, Op.ConvertFToU, Op.ConvertSToF, Op.ConvertUToF, Op.Bitcast);

  private final ModuleEditor editor;
  private final Declarations declarations;

  /** The integer type for each type of bfloat16, scalar or vector. */
  private final Map<Id, Id> types = new HashMap<>();

  private EmulateBFloats(SpirvModule module) {
    editor = module.edit();
    declarations = new Declarations(module);
  }

  /**
   * The module with the same ids for its variables; as it is, if it needs no help or cannot be
   * helped.
   */
  public static SpirvModule apply(SpirvModule module, Set<DeviceFeature> offered) {
    if (offered.contains(DeviceFeature.SHADER_BFLOAT16_TYPE)) return module;
    Set<Capability> declared = FeatureRules.declared(module);
    if (!declared.contains(Capability.BFloat16TypeKHR)
        || declared.contains(Capability.BFloat16DotProductKHR)
        || declared.contains(Capability.BFloat16CooperativeMatrixKHR)) {
      return module;
    }
    EmulateBFloats rewrite = new EmulateBFloats(module);
    module.instructions().forEach(rewrite::declare);
    module.instructions().forEach(rewrite::retype);
    rewrite.editor.atEnd().capability(Capability.Int16);
    return rewrite.editor.build();
  }

  private void declare(Instruction at) {
    switch (View.of(at)) {
      case OpCapability it when it.is(Capability.BFloat16TypeKHR) -> editor.remove(at);
      case OpExtension it when it.name().equals("SPV_KHR_bfloat16") -> editor.remove(at);
      case OpTypeFloat it
          when it.floatingPointEncoding().equals(Optional.of(FPEncoding.BFloat16KHR)) ->
          types.put(it.result(), editor.replacing(at).typeInt(Short.SIZE, 0));
      case OpTypeVector it when types.containsKey(it.componentType()) ->
          types.put(
              it.result(),
              editor.replacing(at).typeVector(integer(it.componentType()), it.componentCount()));
      default -> {}
    }
  }

  private Id integer(Id type) {
    return types.getOrDefault(type, type);
  }

  private void retype(Instruction at) {
    if (at.result().filter(types::containsKey).isPresent()) return;
    if (CONVERSIONS.contains(at.op())) {
      Unary conversion = new Unary(at);
      Id source = declarations.typeOf(conversion.operand());
      if (types.containsKey(source) || types.containsKey(conversion.resultType())) {
        convert(conversion, source);
      }
      return;
    }
    Set<Operand> mentioned = new HashSet<>(at.operands());
    at.resultType().ifPresent(mentioned::add);
    types.forEach(
        (old, integer) -> {
          if (mentioned.contains(old)) editor.substitute(at, old, integer);
        });
  }

  private void convert(Unary conversion, Id source) {
    ModuleBuilder b = editor.replacing(conversion.instruction());
    Op op = conversion.instruction().op();
    Id target = conversion.resultType();
    Id value = conversion.operand();
    int lanes = declarations.components(target);
    Id floats = shaped(b, b.typeFloat(Float.SIZE), lanes);
    Id words = shaped(b, b.typeInt(Integer.SIZE, 0), lanes);
    Id result;
    if (op == Op.Bitcast) {
      result = integer(source).equals(integer(target)) ? value : b.bitcast(integer(target), value);
    } else if (types.containsKey(source)) {
      Id wide =
          b.bitcast(
              floats,
              b.shiftLeftLogical(words, b.uConvert(words, value), constant(b, Short.SIZE, lanes)));
      result = target.equals(floats) ? wide : b.emitValue(op, target, wide);
    } else {
      Id wide = source.equals(floats) ? value : b.emitValue(op, floats, value);
      result = b.uConvert(integer(target), upperHalf(b, b.bitcast(words, wide), lanes));
    }
    b.defining(conversion.result()).copyObject(integer(target), result);
  }

  /** Rounds the bits of a float to nearest, with ties to even. A NaN stays one. */
  private static Id upperHalf(ModuleBuilder b, Id bits, int lanes) {
    Id words = shaped(b, b.typeInt(Integer.SIZE, 0), lanes);
    IntFunction<Id> number = value -> constant(b, value, lanes);
    Id odd =
        b.bitwiseAnd(
            words, b.shiftRightLogical(words, bits, number.apply(Short.SIZE)), number.apply(1));
    Id rounded = b.iAdd(words, b.iAdd(words, bits, number.apply(0x7FFF)), odd);
    Id isNaN =
        b.uGreaterThan(
            shaped(b, b.typeBool(), lanes),
            b.bitwiseAnd(words, bits, number.apply(Integer.MAX_VALUE)),
            number.apply(0x7F80_0000));
    Id quiet = b.bitwiseOr(words, bits, number.apply(0x40_0000));
    return b.shiftRightLogical(
        words, b.select(words, isNaN, quiet, rounded), number.apply(Short.SIZE));
  }

  private static Id shaped(ModuleBuilder b, Id scalar, int lanes) {
    return lanes == 1 ? scalar : b.typeVector(scalar, lanes);
  }

  private static Id constant(ModuleBuilder b, int value, int lanes) {
    Id uint = b.typeInt(Integer.SIZE, 0);
    Id one = b.constant(uint, value);
    return lanes == 1
        ? one
        : b.constantComposite(b.typeVector(uint, lanes), Collections.nCopies(lanes, one));
  }
}
