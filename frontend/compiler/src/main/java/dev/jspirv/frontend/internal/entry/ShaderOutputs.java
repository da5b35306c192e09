package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Mark;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Part;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Declares the outputs of a shader, and writes its result to them. */
final class ShaderOutputs {
  private static final int CHANNELS = 4;

  /** An output, and the position among the result's parts of the one that it takes. */
  private record Output(Pointer variable, int part) {}

  private final Emitter emit;
  private final Heap heap;
  private final Code code;
  private final List<Output> outputs = new ArrayList<>();
  private @Nullable InterfaceRecord result;

  ShaderOutputs(Emitter emit, Heap heap, MethodInfo shader) {
    this.emit = emit;
    this.heap = heap;
    this.code = emit.function().code();
    try {
      if (emit.stage() == ShaderStage.VERTEX) {
        declareVaryings(shader);
      } else {
        declareColors(shader);
      }
    } catch (Unsupported e) {
      InterfaceRules.refuseResult(shader, e, emit.module().refusals());
    } catch (UnreadableClassException e) {
      emit.function().refuse(Unsupported.of(e));
    }
  }

  private Optional<StoredType> resultOf(MethodInfo shader) {
    org.objectweb.asm.Type type = org.objectweb.asm.Type.getReturnType(shader.descriptor());
    return type.getSort() == org.objectweb.asm.Type.VOID
        ? Optional.empty()
        : Optional.of(heap.storedTypes().of(type, false));
  }

  private void declareVaryings(MethodInfo shader) {
    boolean isPosition = shader.descriptor().endsWith(")L" + Vocabulary.PACKAGE + "Float4;");
    InterfaceRecord varyings =
        new InterfaceRecord(
            resultOf(shader)
                .filter(shape -> isPosition || InterfaceRecord.isUsers(shape))
                .orElseThrow(
                    () ->
                        new Unsupported(
                            "a vertex shader must return its position, and this is no Float4 and no record with a @Position",
                            Remedy.VERTEX_RESULT)),
            "position");
    if (!isPosition && !InterfaceRules.acceptVaryings(varyings, shader, emit.module().refusals())) {
      return;
    }
    result = varyings;
    int location = 0;
    for (int i = 0; i < varyings.parts().size(); i++) {
      Part part = varyings.parts().get(i);
      if (isPosition || part.is(Mark.POSITION)) {
        outputs.add(new Output(emit.module().ir().output(BuiltIn.POSITION), i));
        continue;
      }
      if (part.is(Mark.POINT_SIZE)) {
        outputs.add(new Output(emit.module().ir().output(BuiltIn.POINT_SIZE), i));
      }
      Type type = part.component() == Type.BOOL ? Type.I32 : part.shape().type();
      outputs.add(new Output(code.output(part.name(), location++, type, part.interpolation()), i));
    }
  }

  private void declareColors(MethodInfo shader) {
    InterfaceRecord colors =
        resultOf(shader).map(shape -> new InterfaceRecord(shape, "color")).orElse(null);
    if (colors == null || !InterfaceRules.acceptColors(colors, shader, emit.module().refusals())) {
      return;
    }
    result = colors;
    int location = 0;
    for (int i = 0; i < colors.parts().size(); i++) {
      Part part = colors.parts().get(i);
      Pointer variable =
          part.is(Mark.DEPTH)
              ? emit.module().ir().output(BuiltIn.FRAG_DEPTH)
              : code.output(part.name(), location++, Type.vector(part.component(), CHANNELS));
      outputs.add(new Output(variable, i));
    }
  }

  /** Ends the shader. {@code returned} is null if it never returns. */
  void finish(@Nullable Val returned) {
    if (returned != null) {
      write(returned);
      if (emit.faults().survives()) {
        code.ifThen(emit.faults().stopped().load(), emit.faults()::leave);
      }
      code.returnVoid();
    }
    if (emit.stage() != ShaderStage.VERTEX || !emit.faults().mayHaveStopped()) return;
    // A vertex that throws keeps these outputs. Drivers drop the primitives of a position that is
    // NaN,
    // and (0, 0, 0, 0), which one that took NaN for zero would see, leaves them no area.
    emit.function()
        .flow()
        .inPrologue(
            () -> {
              for (Output output : outputs) {
                output.variable().store(code.zero(output.variable().type()));
              }
              Value nan = code.f32(Float.NaN);
              emit.module()
                  .ir()
                  .output(BuiltIn.POSITION)
                  .store(code.vector(nan, nan, nan, code.f32(0)));
              return outputs;
            });
  }

  private void write(Val returned) {
    if (result == null) return;
    try {
      List<Value> parts = result.takeApart(returned, heap);
      for (Output output : outputs) {
        output.variable().store(widened(parts.get(output.part()), output.variable().type()));
      }
    } catch (Unsupported e) {
      emit.function().refuse(e);
    }
  }

  /**
   * A boolean as an integer. A colour with all four channels: those that it lacks are 0, and alpha
   * 1.
   */
  private Value widened(Value value, Type wanted) {
    if (value.type().equals(wanted)) return value;
    if (!(wanted instanceof Type.Vector)) return value.convert(Type.I32);
    int given = value.type() instanceof Type.Vector vector ? vector.count() : 1;
    Value first = given == 1 ? value : value.x();
    List<Value> channels = new ArrayList<>(List.of(value));
    for (int i = given; i < CHANNELS; i++) channels.add(first.literal(i == CHANNELS - 1 ? 1 : 0));
    return code.vector(channels.toArray(Value[]::new));
  }
}
