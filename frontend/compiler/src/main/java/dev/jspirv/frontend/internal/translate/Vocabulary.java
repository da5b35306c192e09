package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Subgroup;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of {@code dev.jspirv.kernel} that are instructions. The rest are plain Java. */
final class Vocabulary {
  static final String PACKAGE = "dev/jspirv/kernel/";

  private static final Set<String> RESOURCES =
      Set.of(
          PACKAGE + "Image2D", PACKAGE + "IntImage2D", PACKAGE + "Texture2D", PACKAGE + "Sampler");

  private final Translation t;

  Vocabulary(Translation t) {
    this.t = t;
  }

  static boolean isResource(String className) {
    return RESOURCES.contains(className);
  }

  /** The result, or null if the method is not an instruction. */
  @Nullable Val call(Call call) {
    return switch (call.owner().substring(PACKAGE.length())) {
      case "Invocation" -> call.argument(0) == Val.Marker.INVOCATION ? invocation(call) : null;
      case "Hints" -> hint(call);
      case "Subgroup" -> subgroup(call);
      case "Atomics", "IntPlace", "LongPlace", "FloatPlace" -> new AtomicAccess(t).call(call);
      case "Int4", "Float4" ->
          call.isStatic() && (call.name().equals("load") || call.name().equals("store"))
              ? new VectorAccess(t).call(call)
              : null;
      case "Image2D", "IntImage2D", "Texture2D" ->
          call.isStatic() ? null : new ImageAccess(t).call(call);
      case "ShaderMath" ->
          call.name().equals("inverseSqrt")
              ? new MathFunctions(t).inverseSqrt(call.scalar(0))
              : null;
      default -> null;
    };
  }

  /** The name of an enum's constant, which must be known when compiling. */
  static String constantName(Val value) {
    if (value instanceof Val.Enumerated constant
        && constant.ordinal().isConstant()
        && constant.ordinal().intValue() >= 0) {
      return constant.type().enumConstants().get(constant.ordinal().intValue());
    }
    throw new Unsupported(
        "this option must be known when compiling", "name the constant in the call itself");
  }

  static Shape vector(Translation t, String name) {
    return t.shapes.of(org.objectweb.asm.Type.getObjectType(PACKAGE + name), false);
  }

  private @Nullable Val invocation(Call call) {
    switch (call.name()) {
      case "barrier" -> t.faults.barrier(() -> t.code.barrier(Scope.WORKGROUP, t.ordered));
      case "sharedBarrier" ->
          t.faults.barrier(() -> t.code.barrier(Scope.WORKGROUP, dev.jspirv.ir.Memory.WORKGROUP));
      case "fence" -> t.code.memoryBarrier(Scope.DEVICE, Ordering.ACQUIRE_RELEASE, t.ordered);
      default -> {
        return id(call.name());
      }
    }
    return Val.Marker.VOID;
  }

  private @Nullable Val id(String name) {
    return switch (name) {
      case "globalId" -> t.ids.of(BuiltIn.GLOBAL_ID);
      case "localId" -> t.ids.of(BuiltIn.LOCAL_ID);
      case "localIndex" -> t.ids.of(BuiltIn.LOCAL_INDEX);
      case "workgroupId" -> t.ids.of(BuiltIn.WORKGROUP_ID);
      case "numWorkgroups" -> t.ids.of(BuiltIn.NUM_WORKGROUPS);
      case "workgroupSize" -> t.ids.workgroupSize();
      default -> null;
    };
  }

  private @Nullable Val hint(Call call) {
    if (call.name().equals("unroll")) {
      if (t.calls.loops().isEmpty()) {
        throw new Unsupported(
            "Hints.unroll() is not inside a loop",
            "make it the first statement of the loop's body");
      }
      t.calls.loops().getLast().unroll();
      return Val.Marker.VOID;
    }
    if (!call.name().equals("uniform")) return null;
    Scalar value = call.scalar(0);
    return value.isConstant()
        ? value
        : t.numbers.of(value.kind(), value.value().assumeUniform(), value.range());
  }

  private @Nullable Val subgroup(Call call) {
    Subgroup group = t.code.subgroup();
    boolean ofInt = call.descriptor().startsWith("(I");
    return switch (call.name()) {
      case "size" -> t.ids.of(BuiltIn.SUBGROUP_SIZE);
      case "lane" -> t.ids.of(BuiltIn.SUBGROUP_INVOCATION_ID);
      case "id" -> t.ids.of(BuiltIn.SUBGROUP_ID);
      case "count" -> t.ids.of(BuiltIn.NUM_SUBGROUPS);
      case "barrier" -> {
        group.barrier();
        yield Val.Marker.VOID;
      }
      case "elect" -> t.numbers.flag(group.elect());
      case "all" -> t.numbers.flag(group.all(truth(call)));
      case "any" -> t.numbers.flag(group.any(truth(call)));
      case "ballotBits" ->
          t.shapes.read(
              vector(t, "Int4"), group.ballot(truth(call)).bitcast(Type.vector(Type.I32, 4)));
      case "broadcastFirst" ->
          ofInt ? new Scalar(Kind.INT, group.broadcastFirst(call.value(0))) : null;
      case "shuffle" ->
          ofInt ? new Scalar(Kind.INT, group.shuffle(call.value(0), call.value(1))) : null;
      case "shuffleXor" ->
          ofInt ? new Scalar(Kind.INT, group.shuffleXor(call.value(0), call.value(1))) : null;
      case "shuffleUp" ->
          ofInt ? new Scalar(Kind.INT, group.shuffleUp(call.value(0), call.value(1))) : null;
      case "shuffleDown" ->
          ofInt ? new Scalar(Kind.INT, group.shuffleDown(call.value(0), call.value(1))) : null;
      case "combine" -> combine(group, call);
      default -> null;
    };
  }

  private Value truth(Call call) {
    return t.comparisons.isTrue(call.scalar(0)).value();
  }

  private static Val combine(Subgroup group, Call call) {
    String name = constantName(call.argument(0));
    Operation operation = name.equals("MULTIPLY") ? Operation.MUL : Operation.valueOf(name);
    Value result =
        switch (constantName(call.argument(1))) {
          case "INCLUSIVE" -> group.inclusiveScan(operation, call.value(2));
          case "EXCLUSIVE" -> group.exclusiveScan(operation, call.value(2));
          default -> group.reduce(operation, call.value(2));
        };
    return new Scalar(call.scalar(2).kind(), result);
  }
}
