package dev.jspirv.ir.internal.debug;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import java.util.List;
import java.util.function.LongFunction;

/** Writes instructions of the set, all of whose operands are ids: even numbers and strings. */
final class DebugEncoder {
  private final ModuleBuilder out;
  private final LongFunction<Id> u32;

  DebugEncoder(ModuleBuilder out, LongFunction<Id> u32) {
    this.out = out;
    this.u32 = u32;
  }

  Id add(ShaderDebugInfo instruction, Id... operands) {
    return add(instruction, List.of(operands));
  }

  Id add(ShaderDebugInfo instruction, List<Id> operands) {
    return out.extInst(out.typeVoid(), instruction, operands);
  }

  Id number(long value) {
    return u32.apply(value);
  }

  Id text(String value) {
    return out.string(value);
  }

  Id truth() {
    return out.constantTrue(out.typeBool());
  }
}
