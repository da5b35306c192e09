package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Mark;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Part;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.StoredTypes;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.internal.abi.AttributeGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Declares what only a shader is given: its built-ins, and attributes or varyings. */
final class ShaderInputs {
  /** Devices draw at most 2^15 pixels along an axis. */
  private static final Range PIXELS = new Range(0, 1 << 24);

  private final Emitter emit;
  private final Code code;
  private final StoredTypes storedTypes;
  private final KernelInterface shader;
  private @Nullable Val varyings;
  private int locations;

  ShaderInputs(Emitter emit, Heap heap, KernelInterface shader) {
    this.emit = emit;
    this.code = emit.function().code();
    this.storedTypes = heap.storedTypes();
    this.shader = shader;
  }

  /**
   * A {@code Vertex} or a {@code Fragment}. The built-ins that go unused are dropped as dead code.
   */
  Val builtIns(KernelParameter parameter, Role.BuiltIns role) {
    InstanceLayout layout = emit.module().classes().layout(parameter.type().getInternalName());
    // In the wrong stage the first call that needs it is refused, or else the parameter.
    boolean isOwn = role.stage() == shader.declaration().stage();
    List<Val> fields = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) {
      BuiltIn which =
          switch (slot.name()) {
            case "index" -> BuiltIn.VERTEX_INDEX;
            case "instance" -> BuiltIn.INSTANCE_INDEX;
            case "position" -> BuiltIn.FRAG_COORD;
            case "frontFacing" -> BuiltIn.FRONT_FACING;
            case "pointCoord" -> BuiltIn.POINT_COORD;
            default -> throw new IllegalStateException(slot + " is no built-in");
          };
      Value value = isOwn ? code.builtIn(which) : code.zero(which.type());
      Val field =
          role.stage() == ExecutionModel.Vertex
              ? emit.scalars().integer(value, Range.INT)
              : storedTypes.read(storedTypes.of(slot.type(), false), value);
      fields.add(which == BuiltIn.FRAG_COORD ? onScreen((Val.Struct) field) : field);
    }
    return new Val.Struct(layout, fields);
  }

  /** Bounds a fragment's x and y, so that they become its pixel with no guard against overflow. */
  private Val onScreen(Val.Struct position) {
    List<Val> parts = new ArrayList<>(position.parts());
    for (int axis = 0; axis < 2; axis++) {
      parts.set(axis, emit.scalars().narrowed((Scalar) parts.get(axis), PIXELS));
    }
    return position.with(parts);
  }

  Val attributes(KernelParameter parameter, Role.Attributes role) {
    if (emit.stage() != ShaderStage.VERTEX) {
      throw new Unsupported("only a vertex shader has @Attributes", Remedy.MISPLACED_ATTRIBUTES);
    }
    InterfaceRecord record =
        new InterfaceRecord(storedTypes.of(parameter.type(), false), parameter.name());
    if (!InterfaceRules.acceptAttributes(record, shader.method(), emit.module().refusals())) {
      return emit.scalars().placeholder(parameter.type());
    }
    emit.module()
        .ir()
        .addString(
            new AttributeGroup(
                    parameter.name(), role.perInstance(), locations, record.parts().size())
                .encode());
    return record.assemble(
        part ->
            storedTypes.read(
                part.shape(), code.input(part.name(), locations++, part.shape().type()).load()));
  }

  /**
   * The varyings, if this record of a fragment shader is them and not push constants.
   *
   * @throws Unsupported if it seems meant for varyings that the vertex shader does not return
   */
  Optional<Val> varyings(KernelParameter parameter) {
    if (emit.stage() != ShaderStage.FRAGMENT
        || Vocabulary.has(parameter.type().getInternalName())) {
      return Optional.empty();
    }
    Optional<MethodInfo> vertex = shader.vertexShader().map(KernelInterface::method);
    Type returned =
        vertex.map(method -> Type.getReturnType(method.descriptor())).orElse(Type.VOID_TYPE);
    InterfaceRecord record =
        new InterfaceRecord(storedTypes.of(parameter.type(), false), parameter.name());
    boolean isMarked = record.parts().stream().anyMatch(part -> !part.marks().isEmpty());
    if (vertex.isEmpty() ? isMarked : parameter.type().equals(returned)) {
      if (varyings != null) {
        throw new Unsupported("an earlier parameter has the varyings", Remedy.SECOND_VARYINGS);
      }
      varyings =
          InterfaceRules.acceptVaryings(
                  record, vertex.orElse(shader.method()), emit.module().refusals())
              ? record.assemble(this::varying)
              : Val.Marker.ABSENT;
      return Optional.of(varyings);
    }
    boolean hasVaryings =
        returned.getSort() == Type.OBJECT && !Vocabulary.has(returned.getInternalName());
    boolean lacksVaryings =
        hasVaryings && shader.open().stream().noneMatch(other -> other.type().equals(returned));
    // Of several records, only the first is blamed.
    if (!isMarked && (!lacksVaryings || varyings != null)) return Optional.empty();
    varyings = Val.Marker.ABSENT;
    throw new Unsupported(
        "the stages do not match: this is of type "
            + Unsupported.nameOf(parameter.type())
            + ", and "
            + vertex.orElseThrow()
            + " returns "
            + Unsupported.nameOf(returned),
        hasVaryings ? Remedy.STAGES_DIFFER : Remedy.NO_VARYINGS);
  }

  /**
   * Refuses the vertex shader's result, if that is the type of this parameter, in the words that
   * the vertex shader itself gets. So a pair has one refusal.
   */
  boolean refuseAsVaryings(KernelParameter parameter, Unsupported unfit) {
    Optional<MethodInfo> vertex =
        shader
            .vertexShader()
            .map(KernelInterface::method)
            .filter(method -> Type.getReturnType(method.descriptor()).equals(parameter.type()));
    vertex.ifPresent(
        method -> InterfaceRules.refuseResult(method, unfit, emit.module().refusals()));
    return vertex.isPresent();
  }

  private Val varying(Part part) {
    if (part.is(Mark.POSITION)) {
      return new Val.Opaque(
          "a fragment shader cannot read the @Position "
              + part.name()
              + ", which the rasterizer has used up",
          Remedy.POSITION_IN_FRAGMENT);
    }
    boolean isBoolean = part.component() == dev.jspirv.ir.Type.BOOL;
    Value value =
        code.input(
                part.name(),
                locations++,
                isBoolean ? dev.jspirv.ir.Type.I32 : part.shape().type(),
                part.interpolation())
            .load();
    return storedTypes.read(part.shape(), isBoolean ? value.ne(0) : value);
  }
}
