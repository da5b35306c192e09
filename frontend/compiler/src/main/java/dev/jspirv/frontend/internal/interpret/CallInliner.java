package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.KnownValues;
import dev.jspirv.frontend.internal.heap.Merger;
import dev.jspirv.frontend.internal.heap.Throwables;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.intrinsic.ComputeInvocation;
import dev.jspirv.frontend.internal.intrinsic.Intrinsics;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.intrinsic.LanguagePlugins;
import dev.jspirv.frontend.internal.intrinsic.MemoryCalls;
import dev.jspirv.frontend.internal.intrinsic.MessageCalls;
import dev.jspirv.frontend.internal.intrinsic.PluginContext;
import dev.jspirv.frontend.internal.intrinsic.PrintCalls;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds what a call runs, and inlines it. */
public final class CallInliner implements Invoker {
  /** The deepest chain of calls. */
  private static final int MAX_DEPTH = 200;

  /** Their methods take any descriptor (JVMS 2.9.3), and have no bytecode. */
  private static final Set<String> HANDLES =
      Set.of("java/lang/invoke/VarHandle", "java/lang/invoke/MethodHandle");

  private final ModuleState module;
  private final Linker linker;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Merger merger;
  private final Unions unions;
  private final KnownValues constants;
  private final Instances instances;
  private final InliningStack stack;
  private final PluginContext plugins;

  private final Closures closures;
  private final Interpreter interpreter;
  private final CallHistory history;
  private final Functions functions;
  private final RandomCalls randoms;

  /** Those that are being translated; outermost first. */
  private final List<Recursion> recursions = new ArrayList<>(0);

  public CallInliner(
      Emitter emit, Heap heap, Widenings widenings, @Nullable ComputeInvocation invocation) {
    this.module = emit.module();
    this.linker = emit.module().linker();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.merger = heap.merger();
    this.unions = heap.unions();
    this.constants = heap.constants();
    this.instances = heap.instances();
    this.stack = new InliningStack(module.refusals(), function);
    this.plugins = new PluginContext(emit, heap, this, invocation);

    this.closures = new Closures(emit, heap, this);
    this.interpreter = Interpreter.of(plugins, widenings);
    this.history = widenings.calls;
    this.functions = new Functions(emit, heap, history, stack, this::body);
    this.randoms = new RandomCalls(emit, heap, this);
  }

  /**
   * Translates the method of an entry point. Gives the result of a shader that can return, and else
   * null.
   */
  public @Nullable Val runEntry(MethodInfo method, List<Val> arguments) {
    constants.noteInitialised(method.owner());
    stack.push(method, arguments, function.site());
    return new MethodTranslator(interpreter, method, true).run(arguments);
  }

  @Override
  public @Nullable Val invoke(Call call) {
    if (!call.isStatic() && call.argument(0) instanceof Val.Union union) {
      Val receiver = unions.dereferenced(union);
      return receiver instanceof Val.Union several
          ? unions.forEach(several, option -> attempt(call.on(option)))
          : invoke(call.on(receiver));
    }
    if (module.refusals().hasFailed(function.site())) return skip(call);
    if (!call.isStatic() && instances.isMissing(call.argument(0))) return skip(call);
    if (HANDLES.contains(call.owner())) {
      throw new Unsupported(
          "a kernel cannot use a " + ClassInfo.shortName(call.owner()), Remedy.HANDLE);
    }
    if (call.owner().equals(Vocabulary.PARALLEL)) {
      throw new Unsupported("a device cannot start a parallel loop", Remedy.NESTED_LOOP);
    }
    // No method with a plugin can be overridden, so the one that a call names needs no selection.
    Val known =
        Intrinsics.apply(plugins, call.isOnArray() ? ClassRepository.OBJECT : call.owner(), call);
    if (known != null) return known;
    if (call.isStatic()) return callStatic(call);
    return switch (call.argument(0)) {
      case Val.Struct struct -> callOnObject(call, struct);
      case Val.Remote object -> callOnRemote(call, object);
      case Val.Place place when call.owner().startsWith(Vocabulary.PACKAGE) ->
          run(select(call, call.owner()), call);
      case Val.Texel texel when call.owner().startsWith(Vocabulary.PACKAGE) ->
          run(select(call, call.owner()), call);
      case Val.Choice choice -> unions.forEachChosen(choice, chosen -> attempt(call.on(chosen)));
      case Val.Enumerated constant -> callOnEnum(call, constant);
      case Val.Closure closure -> closures.call(closure, resolve(call), call);
      case Val.Text text ->
          Objects.requireNonNullElseGet(
              Intrinsics.apply(plugins, Texts.STRING.getInternalName(), call),
              () -> MessageCalls.onText(call));
      case Val.Opaque opaque -> callOnOpaque(call, opaque);
      case Val.Mirror mirror when call.name().equals("equals") ->
          run(select(call, ClassRepository.OBJECT), call);
      case Val.Mirror mirror -> callOnOpaque(call, KnownValues.REFLECTION);
      case Val other
          when call.descriptor().equals("()Ljava/lang/String;") && call.name().equals("toString") ->
          Val.Text.UNKNOWN;
      case Val other -> throw Unsupported.misuse("call " + call + " on", other);
    };
  }

  /** An object of the host may still give a string for a message, as {@code Class.getName} does. */
  private Val callOnOpaque(Call call, Val.Opaque receiver) {
    if (call.owner().equals("java/io/PrintStream")) return PrintCalls.translate(plugins, call);
    boolean givesText =
        ClassRepository.isJdk(call.owner()) && call.returnType().equals(Texts.STRING);
    if (givesText && !Val.canBeWritten(call.arguments())) return Val.Text.UNKNOWN;
    throw receiver.refusal();
  }

  private @Nullable Val callOnRemote(Call call, Val.Remote receiver) {
    Val.Array elements = plugins.heap().host().elementsOf(receiver);
    if (elements != null) return ListCalls.apply(this, elements, call);
    Val accessed = MemoryCalls.apply(plugins, receiver, call);
    if (accessed == null) accessed = plugins.heap().host().call(receiver, call);
    return accessed != null ? accessed : run(select(call, receiver.className()), call);
  }

  private @Nullable Val callOnObject(Call call, Val.Struct receiver) {
    MethodInfo method = select(call, receiver.className());
    boolean buildsException =
        method.isConstructor()
            && !ClassRepository.isJdk(method.owner().name())
            && Throwables.isThrowable(receiver);
    // Through Object, toString is called on the way to a message, like the constructor of an
    // exception.
    boolean buildsText =
        call.owner().equals(ClassRepository.OBJECT) && call.name().equals("toString");
    if (!buildsException && !buildsText) return run(method, call);
    @Nullable Val[] result = new Val[1];
    Runnable code = () -> result[0] = run(method, call);
    boolean isIsolated = buildsException && reachesOnlyItsOwnFields(receiver, call);
    // An exception's own fields are hidden below, if anything is left out.
    List<Val> given = call.arguments().subList(buildsException ? 1 : 0, call.arguments().size());
    boolean isPartial =
        isIsolated
            ? module.refusals().whileBuildingInIsolation(given, code)
            : module.refusals().whileBuildingMessage(given, code);
    if (result[0] == null || !(isPartial || result[0] == Val.Marker.ABSENT)) return result[0];
    if (buildsText) return Val.Text.UNKNOWN;
    return Throwables.unfinished(
        result[0] instanceof Val.Struct built ? built : receiver,
        new Val.Opaque(
            "the constructor of "
                + receiver.layout().type().simpleName()
                + " cannot be compiled, so a kernel can only throw it",
            Remedy.UNFINISHED_EXCEPTION));
  }

  private static boolean reachesOnlyItsOwnFields(Val.Struct receiver, Call constructor) {
    return !Val.canBeWritten(
        Stream.concat(
                receiver.parts().stream().filter(part -> !(part instanceof Val.Cell)),
                constructor.arguments().stream().skip(1))
            .toList());
  }

  @Override
  public @Nullable Val attempt(Call call) {
    try {
      return invoke(call);
    } catch (Unsupported e) {
      function.refuse(e);
    } catch (UnreadableClassException e) {
      function.refuse(Unsupported.of(e));
    }
    return skip(call);
  }

  /**
   * Stands in for a call that was refused or cannot happen, which might have written to its
   * arguments.
   */
  private Val skip(Call call) {
    module.refusals().noteLeftOut(call.arguments());
    return call.name().equals("<init>")
        ? Val.Marker.ABSENT
        : scalars.placeholder(call.returnType());
  }

  @Override
  public Val result(Call call) {
    Val result = invoke(call);
    if (result != null) return result;
    module
        .refusals()
        .insist(function.site(), new Unsupported(call + " never returns", Remedy.NEVER_RETURNS));
    throw new Abandoned();
  }

  @Override
  public @Nullable Val run(MethodInfo method, Call call) {
    String declarer = method.owner().name();
    Val known = declarer.equals(call.owner()) ? null : Intrinsics.apply(plugins, declarer, call);
    if (known == null) known = MessageCalls.standIn(plugins, method, call);
    if (known == null) known = LanguagePlugins.standIn(plugins, method, call);
    if (known == null && declarer.equals(RandomCalls.RANDOM)) known = randoms.standIn(method, call);
    return known != null ? known : inline(method, call);
  }

  private @Nullable Val callStatic(Call call) {
    MethodInfo method = resolve(call);
    ClassInfo owner = method.owner();
    constants.initialise(owner);
    if (method.isSynthetic() && call.name().startsWith("$SWITCH_TABLE$")) {
      return constants.ofGenerated(method);
    }
    if (owner.isEnum()
        && call.name().equals("values")
        && call.descriptor().equals("()[L" + owner.name() + ";")) {
      return constants.valuesOf(owner);
    }
    return run(method, call);
  }

  private MethodInfo resolve(Call call) {
    MethodInfo method = linker.resolveMethod(call.owner(), call.name(), call.descriptor());
    if (method.isStatic() == call.isStatic()) return method;
    throw new UnreadableClassException(
        method + " on the class path is " + (method.isStatic() ? "static" : "not static"));
  }

  private MethodInfo select(Call call, String receiverClass) {
    return call.opcode() == Opcodes.INVOKESPECIAL
        ? resolve(call)
        : linker.select(resolve(call), receiverClass);
  }

  /** Constants with bodies of their own may each run another method, which the ordinal chooses. */
  private @Nullable Val callOnEnum(Call call, Val.Enumerated receiver) {
    ClassInfo type = receiver.type();
    MethodInfo resolved = resolve(call);
    if (type.isFinal()
        || resolved.isFinal()
        || resolved.isPrivate()
        || call.opcode() == Opcodes.INVOKESPECIAL) {
      return run(select(call, type.name()), call);
    }
    // A call that names one constant's body, or its interface, is reached by no other constant.
    List<Integer> ordinals =
        IntStream.range(0, type.enumConstants().size())
            .filter(
                ordinal ->
                    module.classes().isSubtype(constants.classOf(type, ordinal), call.owner()))
            .boxed()
            .toList();
    if (ordinals.isEmpty()) return skip(call);
    IntFunction<MethodInfo> body =
        ordinal -> linker.select(resolved, constants.classOf(type, ordinal));
    MethodInfo first = body.apply(ordinals.getFirst());
    if (ordinals.stream().allMatch(ordinal -> body.apply(ordinal) == first)) {
      return run(first, call);
    }
    return merger.choose(
        receiver.ordinal(),
        ordinals,
        ordinal ->
            run(body.apply(ordinal), call.on(new Val.Enumerated(type, scalars.constant(ordinal)))));
  }

  private @Nullable Val inline(MethodInfo method, Call call) {
    List<Val> arguments = call.arguments();
    Unsupported obstacle = obstacle(method);
    if (obstacle == null && !history.groupOf(method).isEmpty()) return recurse(method, arguments);
    if (obstacle != null
        || stack.isRefusedAsRecursion(
            method, arguments, function.site(), found -> restartWithStack(List.of(found)))) {
      if (obstacle != null) function.refuse(obstacle);
      return skip(call);
    }
    return functions.call(method, arguments);
  }

  private @Nullable Val body(MethodInfo method, List<Val> arguments) {
    stack.push(method, arguments, function.site());
    Val result = new MethodTranslator(interpreter, method, false).run(arguments);
    stack.pop();
    return result;
  }

  /** Starts again, knowing that some methods call each other. */
  private void restartWithStack(List<MethodInfo> methods) {
    history.join(methods);
    plugins.heap().moves().history().makeMovable();
    throw new Widenings.Restart();
  }

  private Val recurse(MethodInfo method, List<Val> arguments) {
    for (int i = 0; i < recursions.size(); i++) {
      Recursion outer = recursions.get(i);
      if (!history.groupOf(outer.first()).contains(method)) continue;
      if (outer.isInnermost()) return outer.call(method, arguments);
      if (outer == recursions.getLast()) throw functions.abandon();
      restartWithStack(
          recursions.subList(i, recursions.size()).stream().map(Recursion::first).toList());
    }
    recursions.add(new Recursion(plugins.emit(), plugins.heap(), this::body, method, arguments));
    try {
      return recursions.getLast().run();
    } finally {
      recursions.removeLast();
    }
  }

  private @Nullable Unsupported obstacle(MethodInfo method) {
    if (method.isNative()) {
      return new Unsupported(
          method + " is a native method, which has no bytecode to compile", Remedy.NATIVE_METHOD);
    }
    if (method.isAbstract()) {
      return new Unsupported(
          "the call to " + method + " cannot be resolved when compiling", Remedy.MISSING_METHOD);
    }
    if (stack.depth() >= MAX_DEPTH) {
      return new Unsupported("calls nest over " + MAX_DEPTH + " deep here", Remedy.DEEP_CALLS);
    }
    return null;
  }
}
