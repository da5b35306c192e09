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
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.intrinsic.ComputeInvocation;
import dev.jspirv.frontend.internal.intrinsic.Intrinsics;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.intrinsic.Messages;
import dev.jspirv.frontend.internal.intrinsic.PluginContext;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds what a call runs, and inlines it. */
public final class CallInliner implements Invoker {
  /** The deepest chain of calls. */
  private static final int MAX_DEPTH = 200;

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
  private final Messages messages;
  private final Closures closures;
  private final Interpreter interpreter;

  public CallInliner(Emitter emit, Heap heap, Widenings widenings, ComputeInvocation invocation) {
    this.module = emit.module();
    this.linker = emit.module().linker();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.merger = heap.merger();
    this.unions = heap.unions();
    this.constants = heap.constants();
    this.instances = heap.instances();
    this.stack = new InliningStack(module.refusals());
    this.plugins = new PluginContext(emit, heap, this, invocation);
    this.messages = new Messages(emit, heap);
    this.closures = new Closures(emit, heap, this);
    this.interpreter = Interpreter.of(emit, heap, widenings, this);
  }

  /** Translates the method of an entry point, whose return ends the invocation. */
  public void runEntry(MethodInfo method, List<Val> arguments) {
    stack.push(method, arguments, function.site());
    new MethodTranslator(interpreter, method, true).run(arguments);
  }

  @Override
  public @Nullable Val invoke(Call call) {
    if (!call.isStatic() && call.argument(0) instanceof Val.Union union) {
      Val receiver = unions.dereferenced(union);
      return receiver instanceof Val.Union several
          ? unions.forEach(several, option -> attempt(call.on(option)))
          : invoke(call.on(receiver));
    }
    if (module.refusals().hasFailed(function.site())
        || (!call.isStatic() && instances.isMissing(call.argument(0)))) {
      return call.name().equals("<init>")
          ? Val.Marker.ABSENT
          : scalars.placeholder(call.returnType());
    }
    Val known = messages.call(call);
    // No method with a plugin can be overridden, so the one that a call names needs no selection.
    if (known == null) {
      known =
          Intrinsics.apply(plugins, call.isOnArray() ? ClassRepository.OBJECT : call.owner(), call);
    }
    if (known != null) return known;
    if (call.isStatic()) return callStatic(call);
    return switch (call.argument(0)) {
      case Val.Struct struct -> run(select(call, struct.className()), call);
      case Val.Place place when call.owner().startsWith(Vocabulary.PACKAGE) ->
          run(select(call, call.owner()), call);
      case Val.Choice choice -> unions.forEachChosen(choice, chosen -> attempt(call.on(chosen)));
      case Val.Enumerated constant -> callOnEnum(call, constant);
      case Val.Closure closure -> closures.call(closure, call);
      case Val.Opaque opaque ->
          throw call.owner().equals("java/io/PrintStream") ? cannotPrint() : opaque.refusal();
      case Val other -> throw Unsupported.misuse("call " + call + " on", other);
    };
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
    return skip(call.name(), call.descriptor(), call.arguments());
  }

  /** Stands in for a call that was refused, which might have written to its arguments. */
  private Val skip(String name, String descriptor, List<Val> arguments) {
    if (arguments.stream().anyMatch(CallInliner::canBeWritten)) module.refusals().noteEffect();
    return name.equals("<init>")
        ? Val.Marker.ABSENT
        : scalars.placeholder(Type.getReturnType(descriptor));
  }

  @Override
  public Val result(Call call) {
    Val result = invoke(call);
    if (result != null) return result;
    module
        .refusals()
        .insist(
            function.site(), new Unsupported(call + " never returns", "make it return a value"));
    throw new Abandoned();
  }

  @Override
  public @Nullable Val run(MethodInfo method, Call call) {
    String declarer = method.owner().name();
    Val known = declarer.equals(call.owner()) ? null : Intrinsics.apply(plugins, declarer, call);
    return known != null ? known : inline(method, call.arguments());
  }

  private static Unsupported cannotPrint() {
    return new Unsupported(
        "a kernel cannot print on the device",
        "write the values to a buffer; to print while debugging, run the kernel with --device jvm");
  }

  private @Nullable Val callStatic(Call call) {
    MethodInfo method = linker.resolveMethod(call.owner(), call.name(), call.descriptor());
    if (call.name().startsWith("$SWITCH_TABLE$")) return constants.ofGenerated(method);
    if (call.name().equals("values") && call.arguments().isEmpty() && method.owner().isEnum()) {
      return constants.valuesOf(method.owner());
    }
    return inline(method, call.arguments());
  }

  private MethodInfo select(Call call, String receiverClass) {
    return linker.select(
        call.opcode(), call.owner(), call.name(), call.descriptor(), receiverClass);
  }

  /** Constants with bodies of their own may each run another method, which the ordinal chooses. */
  private @Nullable Val callOnEnum(Call call, Val.Enumerated receiver) {
    ClassInfo type = receiver.type();
    MethodInfo shared = select(call, type.name());
    if (type.isFinal()
        || shared.isFinal()
        || shared.isPrivate()
        || call.opcode() == Opcodes.INVOKESPECIAL) {
      return run(shared, call);
    }
    List<Integer> ordinals = IntStream.range(0, type.enumConstants().size()).boxed().toList();
    IntFunction<MethodInfo> body = ordinal -> select(call, constants.classOf(type, ordinal));
    if (ordinals.stream().allMatch(ordinal -> body.apply(ordinal) == shared)) {
      return run(shared, call);
    }
    return merger.choose(receiver.ordinal(), ordinals, ordinal -> run(body.apply(ordinal), call));
  }

  private @Nullable Val inline(MethodInfo method, List<Val> arguments) {
    Unsupported obstacle = obstacle(method);
    if (obstacle != null || stack.isRefusedAsRecursion(method, arguments, function.site())) {
      if (obstacle != null) function.refuse(obstacle);
      return skip(method.name(), method.descriptor(), arguments);
    }
    stack.push(method, arguments, function.site());
    Val result = new MethodTranslator(interpreter, method, false).run(arguments);
    stack.pop();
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
    if (stack.depth() >= MAX_DEPTH) {
      return new Unsupported(
          "calls nest over " + MAX_DEPTH + " deep here",
          "use a loop in place of the chain of calls");
    }
    return null;
  }

  /** Whether a callee that is given this could write to something that outlives the call. */
  private static boolean canBeWritten(Val value) {
    return switch (value) {
      case Val.Array array ->
          array.candidates().stream().anyMatch(ArrayStorage.Variable.class::isInstance);
      case Val.Composite composite ->
          composite.parts().stream().anyMatch(CallInliner::canBeWritten);
      default ->
          value instanceof Val.Cell || value instanceof Val.Image || value == Val.Marker.INVOCATION;
    };
  }
}
