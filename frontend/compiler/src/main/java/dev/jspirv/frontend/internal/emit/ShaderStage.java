package dev.jspirv.frontend.internal.emit;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/** The stages that draw. */
public enum ShaderStage implements Stage {
  VERTEX,
  FRAGMENT;

  @Override
  public Value invocationId(Code code) {
    return switch (this) {
      case VERTEX ->
          code.vector(
              code.builtIn(BuiltIn.VERTEX_INDEX),
              code.builtIn(BuiltIn.INSTANCE_INDEX),
              code.u32(0));
      case FRAGMENT ->
          code.vector(
              code.builtIn(BuiltIn.FRAG_COORD).swizzle(0, 1).convert(Type.U32), code.u32(0));
    };
  }
}
