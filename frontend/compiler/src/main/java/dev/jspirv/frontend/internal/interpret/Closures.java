package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.TypeTests;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Calls lambdas and method references, boxing and widening as the JVM's own linkage does. */
final class Closures {
  private final Linker linker;
  private final Instances instances;

  private final TypeTests typeTests;
  private final Invoker calls;
  private final Conversions conversions;

  Closures(Emitter emit, Heap heap, Invoker calls) {
    this.linker = emit.module().linker();
    this.instances = heap.instances();
    this.typeTests = heap.typeTests();
    this.calls = calls;
    this.conversions = new Conversions(emit, heap);
  }

  @Nullable Val call(Val.Closure closure, MethodInfo resolved, Call call) {
    MethodInfo inherited =
        call.opcode() == Opcodes.INVOKESPECIAL ? resolved : linker.select(resolved, closure.type());
    if (inherited != null) return calls.run(inherited, call);
    Handle target = closure.type().target();
    Type[] instantiated = Type.getArgumentTypes(closure.type().instantiated());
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
    if (constructs) arguments.add(instances.create(target.getOwner()));
    for (int i = 0; i < wanted.size(); i++) {
      Val argument =
          i < captured
              ? conversions.adapt(closure.parts().get(i), wanted.get(i), wanted.get(i))
              : conversions.adapt(
                  cast(call.argument(i - captured + 1), instantiated, i - captured),
                  given[i - captured],
                  wanted.get(i));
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
        calls.invoke(
            new Call(
                opcode,
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                arguments,
                call.isNarrowed()));
    if (result == null) return null;
    if (discards) return Val.Marker.VOID;
    Val adapted =
        conversions.adapt(
            constructs ? Val.finished(result) : castResult(result, produced, call.returnType()),
            produced,
            call.returnType());
    if (adapted == null) throw misfit(target, call);
    return adapted;
  }

  /** A lambda's class casts each argument to the type that the source gave it. */
  private Val cast(Val argument, Type[] instantiated, int index) {
    return index < instantiated.length && !Boxes.isPrimitive(instantiated[index])
        ? typeTests.cast(argument, instantiated[index].getInternalName())
        : argument;
  }

  /** It casts an erased result too: for a number, to {@code Number}. */
  private Val castResult(Val result, Type produced, Type promised) {
    if (Boxes.isPrimitive(produced) || linker.isAssignable(produced, promised)) return result;
    if (!Boxes.isPrimitive(promised)) return typeTests.cast(result, promised.getInternalName());
    if (Boxes.primitiveIn(produced.getInternalName()) != null) return result;
    boolean isNumber = promised.getSort() != Type.BOOLEAN && promised.getSort() != Type.CHAR;
    return typeTests.cast(result, isNumber ? "java/lang/Number" : Boxes.boxOf(promised));
  }

  private static Unsupported misfit(Handle target, Call call) {
    return new Unsupported(
        ClassInfo.shortName(target.getOwner()) + "." + target.getName() + " does not fit " + call,
        Remedy.UNFIT_METHOD);
  }
}
