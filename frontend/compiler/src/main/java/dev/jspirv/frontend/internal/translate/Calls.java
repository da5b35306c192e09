package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds what a call runs, and inlines it. */
final class Calls {
  /** The deepest chain of calls. */
  static final int MAX_DEPTH = 200;

  private static final String SUPPORT = "dev/jspirv/frontend/internal/support/";

  /** How often a method may be active at once. Often its own tests show that it stops by then. */
  private static final int MAX_ACTIVATIONS = 3;

  private record Active(MethodInfo method, List<Val> arguments, Site calledAt) {}

  private final Translation t;
  private final List<Active> active = new ArrayList<>();
  private final Set<MethodInfo> recursive = new HashSet<>();
  private final List<OpenLoop> loops = new ArrayList<>();

  Calls(Translation t) {
    this.t = t;
  }

  /** The loops around the code being translated, in all the methods on the way; outermost first. */
  List<OpenLoop> loops() {
    return loops;
  }

  void runKernel(MethodInfo kernel, List<Val> arguments) {
    active.add(new Active(kernel, arguments, t.site()));
    new MethodTranslator(t, kernel, true).run(arguments);
  }

  /** The result, or the finished object for a constructor; null if the call never returns. */
  @Nullable Val invoke(Call call) {
    if (!call.isStatic() && call.argument(0) instanceof Val.Union union) {
      Val receiver = t.unions.dereferenced(union);
      return receiver instanceof Val.Union several
          ? t.unions.forEach(several, option -> attempt(call.on(option)))
          : invoke(call.on(receiver));
    }
    if (t.refusals.hasFailed(t.site())
        || (!call.isStatic() && t.heap.isMissing(call.argument(0)))) {
      return call.name().equals("<init>") ? Val.Marker.ABSENT : t.placeholder(call.returnType());
    }
    Val known = new Messages(t).call(call);
    if (known == null) known = intrinsic(call);
    if (known != null) return known;
    if (call.isStatic()) return callStatic(call);
    return switch (call.argument(0)) {
      case Val.Struct struct -> inline(resolve(call, struct.className()), call.arguments());
      case Val.Choice choice -> t.singletons.forEach(choice, chosen -> attempt(call.on(chosen)));
      case Val.Enumerated constant -> callOnEnum(call, constant);
      case Val.Closure closure -> new Closures(t).call(closure, call);
      case Val.Opaque opaque ->
          throw call.owner().equals("java/io/PrintStream") ? cannotPrint() : opaque.refusal();
      case Val other -> throw Unsupported.misuse("call " + call + " on", other);
    };
  }

  /** Like {@link #invoke}, but reports a refusal and gives something to go on with. */
  @Nullable Val attempt(Call call) {
    try {
      return invoke(call);
    } catch (Unsupported e) {
      t.refuse(e);
    } catch (UnreadableClassException e) {
      t.refuse(Unsupported.of(e));
    }
    return skip(call.name(), call.descriptor(), call.arguments());
  }

  /** Stands in for a call that was refused, which might have written to its arguments. */
  private Val skip(String name, String descriptor, List<Val> arguments) {
    if (arguments.stream().anyMatch(Calls::canBeWritten)) t.refusals.noteEffect();
    return name.equals("<init>")
        ? Val.Marker.ABSENT
        : t.placeholder(Type.getReturnType(descriptor));
  }

  /** The result of a call that has to return. */
  Val result(Call call) {
    return returned(invoke(call), call);
  }

  Val result(MethodInfo method, List<Val> arguments) {
    return returned(inline(method, arguments), method);
  }

  private Val returned(@Nullable Val result, Object call) {
    if (result != null) return result;
    t.refusals.insist(t.site(), new Unsupported(call + " never returns", "make it return a value"));
    throw new Translation.Abandoned();
  }

  /** Calls a method of the package of Java that stands in for instructions. */
  Scalar support(String className, String name, String descriptor, List<Val> arguments) {
    return (Scalar) runSupport(className, name, descriptor, arguments);
  }

  Val runSupport(String className, String name, String descriptor, List<Val> arguments) {
    return result(new Call(Opcodes.INVOKESTATIC, SUPPORT + className, name, descriptor, arguments));
  }

  private @Nullable Val intrinsic(Call call) {
    if (call.owner().startsWith("dev/jspirv/kernel/")) return new Vocabulary(t).call(call);
    if (call.owner().equals(SUPPORT + "Hardware")) return new MathFunctions(t).instruction(call);
    if (call.owner().equals(SUPPORT + "Elements") && call.name().equals("compare")) {
      return new JdkMethods(t).compare(call.scalar(0), call.scalar(1));
    }
    return new JdkMethods(t).call(call);
  }

  private static Unsupported cannotPrint() {
    return new Unsupported(
        "a kernel cannot print on the device",
        "write the values to a buffer; to print while debugging, run the kernel with --device jvm");
  }

  private @Nullable Val callStatic(Call call) {
    MethodInfo method = t.classes.method(call.owner(), call.name(), call.descriptor());
    if (call.name().startsWith("$SWITCH_TABLE$")) return t.constants.ofGenerated(method);
    if (call.name().equals("values") && call.arguments().isEmpty() && method.owner().isEnum()) {
      return t.constants.valuesOf(method.owner());
    }
    return inline(method, call.arguments());
  }

  private MethodInfo resolve(Call call, String receiverClass) {
    MethodInfo named = t.classes.method(call.owner(), call.name(), call.descriptor());
    if (call.opcode() == Opcodes.INVOKESPECIAL
        || named.isPrivate()
        || receiverClass.equals(call.owner())) {
      return named;
    }
    return t.classes.method(receiverClass, call.name(), call.descriptor());
  }

  /** Constants with bodies of their own may each run another method, which the ordinal chooses. */
  private @Nullable Val callOnEnum(Call call, Val.Enumerated receiver) {
    ClassInfo type = receiver.type();
    MethodInfo shared = resolve(call, type.name());
    if (type.isFinal()
        || shared.isFinal()
        || shared.isPrivate()
        || call.opcode() == Opcodes.INVOKESPECIAL) {
      return inline(shared, call.arguments());
    }
    List<Integer> ordinals = IntStream.range(0, type.enumConstants().size()).boxed().toList();
    IntFunction<MethodInfo> body = ordinal -> resolve(call, t.constants.classOf(type, ordinal));
    if (ordinals.stream().allMatch(ordinal -> body.apply(ordinal) == shared)) {
      return inline(shared, call.arguments());
    }
    return t.merger.choose(
        receiver.ordinal(), ordinals, ordinal -> inline(body.apply(ordinal), call.arguments()));
  }

  @Nullable Val inline(MethodInfo method, List<Val> arguments) {
    Unsupported obstacle = obstacle(method);
    if (obstacle != null || isRefusedAsRecursion(method, arguments)) {
      if (obstacle != null) t.refuse(obstacle);
      return skip(method.name(), method.descriptor(), arguments);
    }
    active.add(new Active(method, arguments, t.site()));
    Val result = new MethodTranslator(t, method, false).run(arguments);
    active.removeLast();
    return result;
  }

  private @Nullable Unsupported obstacle(MethodInfo method) {
    if (method.isNative()) {
      return new Unsupported(
          method + " is a native method, which has no bytecode to compile",
          "call it on the host and pass the result in, or write it in Java");
    }
    if (method.isAbstract()) {
      return new Unsupported(
          "the call to " + method + " cannot be resolved when compiling",
          "compile the classes together again; one lacks a method that it should have");
    }
    if (active.size() >= MAX_DEPTH) {
      return new Unsupported(
          "calls nest over " + MAX_DEPTH + " deep here",
          "use a loop in place of the chain of calls");
    }
    return null;
  }

  private boolean isRefusedAsRecursion(MethodInfo method, List<Val> arguments) {
    List<Integer> outer = new ArrayList<>(0);
    for (int i = 0; i < active.size(); i++) {
      if (active.get(i).method() == method && !isOnPart(active.get(i).arguments(), arguments)) {
        outer.add(i);
      }
    }
    if (outer.size() < (recursive.contains(method) ? 1 : MAX_ACTIVATIONS)) return false;
    List<Active> cycle =
        active.subList(outer.getFirst(), outer.size() > 1 ? outer.get(1) : active.size());
    cycle.forEach(step -> recursive.add(step.method()));
    String names = cycle.stream().map(step -> step.method() + " -> ").collect(Collectors.joining());
    t.refusals.add(
        outer.size() > 1 ? active.get(outer.get(1)).calledAt() : t.site(),
        new Unsupported(
            "a kernel has no call stack, so it cannot use recursion: " + names + method,
            "write it as a loop, with a local array for a stack if it needs one"));
    return true;
  }

  /**
   * Whether a method calls itself on a smaller structure, as composed lambdas and nested records
   * do. Structures are finite and known when compiling, so that ends.
   */
  private static boolean isOnPart(List<Val> outer, List<Val> inner) {
    for (int i = 0; i < outer.size(); i++) {
      if (!(inner.get(i) instanceof Val.Composite part)) continue;
      if (outer.get(i) instanceof Val.Composite whole && holds(whole, part)) return true;
      if (part instanceof Val.Closure closure
          && outer.get(i) instanceof Val.Closure other
          && !closure.hasShapeOf(other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(Val.Composite whole, Val part) {
    return whole.parts().stream()
        .anyMatch(
            next ->
                Val.identical(next, part)
                    || (next instanceof Val.Composite inner && holds(inner, part)));
  }

  /** Whether a callee that is given this could write to something that outlives the call. */
  private static boolean canBeWritten(Val value) {
    return switch (value) {
      case Val.Array array ->
          array.candidates().stream().anyMatch(Memory.Variable.class::isInstance);
      case Val.Composite composite -> composite.parts().stream().anyMatch(Calls::canBeWritten);
      default ->
          value instanceof Val.Cell || value instanceof Val.Image || value == Val.Marker.INVOCATION;
    };
  }
}
