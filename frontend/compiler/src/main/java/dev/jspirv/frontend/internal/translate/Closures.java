package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Calls lambdas and method references, boxing and widening as the JVM's own linkage does. */
final class Closures {
  private final Translation t;

  Closures(Translation t) {
    this.t = t;
  }

  @Nullable Val call(Val.Closure closure, Call call) {
    MethodInfo named = t.classes.method(call.owner(), call.name(), call.descriptor());
    if (!named.isAbstract()) return t.calls.inline(named, call.arguments());
    Handle target = closure.target();
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (target.getTag() != Opcodes.H_INVOKESTATIC && !constructs) wanted.addFirst(owner);
    Type[] given = Type.getArgumentTypes(call.descriptor());
    int captured = closure.parts().size();
    Type produced = constructs ? owner : Type.getReturnType(target.getDesc());
    boolean discards = call.returnType().getSort() == Type.VOID;
    if (wanted.size() != captured + given.length
        || (!discards && produced.getSort() == Type.VOID)) {
      throw misfit(target, call);
    }
    List<Val> arguments = new ArrayList<>();
    if (constructs) arguments.add(t.heap.create(target.getOwner()));
    for (int i = 0; i < wanted.size(); i++) {
      Val argument =
          i < captured
              ? adapt(closure.parts().get(i), wanted.get(i), wanted.get(i))
              : adapt(call.argument(i - captured + 1), given[i - captured], wanted.get(i));
      if (argument == null) throw misfit(target, call);
      arguments.add(argument);
    }
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.INVOKEVIRTUAL;
        };
    Val result =
        t.calls.invoke(
            new Call(
                opcode,
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                arguments,
                call.isNarrowed()));
    if (result == null) return null;
    if (discards) return Val.Marker.VOID;
    Val adapted = adapt(constructs ? Heap.finished(result) : result, produced, call.returnType());
    if (adapted == null) throw misfit(target, call);
    return adapted;
  }

  private static Unsupported misfit(Handle target, Call call) {
    return new Unsupported(
        ClassInfo.shortName(target.getOwner()) + "." + target.getName() + " does not fit " + call,
        "bind a method with the interface's parameter and result types");
  }

  /** A value as another type, or null if it does not convert. */
  @Nullable Val adapt(Val value, Type from, Type to) {
    if (!Boxes.isPrimitive(to)) {
      return value instanceof Scalar scalar ? t.heap.box(Boxes.boxOf(from), scalar) : value;
    }
    if (value instanceof Val.Union && t.unions.dereferenced(value) instanceof Val.Struct box) {
      return adapt(box, from, to);
    }
    if (t.heap.isMissing(value)) return t.placeholder(to);
    if (value instanceof Val.Opaque opaque) throw opaque.refusal();
    Val unboxed =
        value instanceof Val.Struct box && Boxes.primitiveIn(box.className()) != null
            ? box.parts().getFirst()
            : value;
    if (!(unboxed instanceof Scalar scalar)) return null;
    Kind kind = Kind.of(to);
    if (kind == scalar.kind()) return scalar;
    if (kind.compareTo(scalar.kind()) < 0) return null;
    int opcode =
        switch (scalar.kind()) {
          case INT ->
              kind == Kind.LONG ? Opcodes.I2L : kind == Kind.FLOAT ? Opcodes.I2F : Opcodes.I2D;
          case LONG -> kind == Kind.FLOAT ? Opcodes.L2F : Opcodes.L2D;
          case FLOAT, DOUBLE -> Opcodes.F2D;
        };
    return t.numbers.unary(opcode, scalar);
  }
}
