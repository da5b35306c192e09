package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Initialises classes as JVMS 5.5 has it, in an imagined JVM and with no side effects. Calls into
 * the JDK that might touch the world are not followed: their results are unknown, as is whatever
 * they were given.
 */
final class Initialisers {
  static final long MAX_STEPS = 5_000_000;
  private static final int STEPS_PER_CALL = 20;
  private static final int STEPS_PER_FIELD = 3;

  private static final int MAX_DEPTH = 200;
  private static final Set<String> HARMLESS_JDK_METHODS =
      Set.of("java/util/Arrays.fill", "java/util/Objects.requireNonNull");
  private static final Set<String> HARMLESS_JDK_CLASSES =
      Set.of(ClassRepository.OBJECT, "java/lang/Record", "java/lang/Enum", "java/lang/Number");

  private final ClassRepository classes;
  private final Linker linker;

  private final boolean hasHost;
  private final StaticState state;
  private final JdkModel jdk;
  private final Map<ClassInfo, Lost> failures = new HashMap<>();
  private final StepAllowance allowance;
  private long maxSteps;
  private long steps;
  private long stepLimit;
  private int nesting;
  private int depth;
  private int handlers;
  private boolean hasSkipped;

  /**
   * Starts with no class initialised.
   *
   * @param hasHost whether a running program may have changed the mutable statics
   * @param allowsEntanglement if not, {@link StaticState.Entangled} ends this object's life instead
   */
  Initialisers(
      ClassRepository classes,
      Linker linker,
      Footprints footprints,
      boolean hasHost,
      boolean allowsEntanglement,
      StepAllowance allowance) {
    this.allowance = allowance;
    this.classes = classes;
    this.linker = linker;

    this.hasHost = hasHost;
    this.state = new StaticState(footprints, allowsEntanglement);
    this.jdk = new JdkModel(classes, state);
  }

  ClassRepository classes() {
    return classes;
  }

  Linker linker() {
    return linker;
  }

  StaticState state() {
    return state;
  }

  /** The work done so far. */
  long steps() {
    return steps;
  }

  /** Whether an exception would now be caught, so that no unknown step can be assumed to pass. */
  boolean isInTry() {
    return handlers > 0;
  }

  Known valueOf(FieldInfo field) {
    initialise(field.owner());
    if (field.node().value instanceof String text && field.isFinal()) return new Known.Text(text);
    if (field.node().value instanceof Number number && field.isFinal()) {
      return new Known.Primitive(number);
    }
    Known value = state.read(field);
    // The JVM itself sets some of the JDK's fields, such as System.out.
    return value instanceof Known.Null && ClassRepository.isJdk(field.owner().name())
        ? new Known.Unknown("it is set while the JVM starts")
        : value;
  }

  void initialise(ClassInfo type) {
    if (!state.begin(type)) {
      if (state.running().contains(type) && !type.isBuiltIn()) {
        state.touch(type);
      }
      return;
    }
    for (FieldNode field : type.fields()) {
      if (field.value != null
          && (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC) {
        state.preset(
            new FieldInfo(type, field),
            field.value instanceof Number number
                ? new Known.Primitive(number)
                : new Known.Text((String) field.value));
      }
    }
    MethodInfo initialiser = type.initialiser();
    if (initialiser != null) state.running().add(type);
    // What an initialiser gives does not depend on who first needed it.
    int outerHandlers = handlers;
    handlers = 0;
    Lost lost =
        attempt(
            () -> {
              linker.initialisedBefore(type).forEach(this::use);
              if (initialiser != null) run(initialiser, List.of());
            });
    handlers = outerHandlers;
    if (lost != null) failures.put(type, lost);
    if (initialiser == null) return;
    if (lost != null) state.giveUp(type, lost.why());
    state.running().removeLast();
  }

  /** The class of what a use of a class is sure to throw, if its initialiser fails. */
  @Nullable String failureOf(ClassInfo type) {
    Lost lost = failures.get(type);
    return lost == null ? null : lost.error();
  }

  /** Whether all was followed, so that an initialiser which did not fail here does not on a JVM. */
  boolean wasExact() {
    return !hasSkipped && !lostTrack();
  }

  /**
   * Whether some initialiser was left half way, so that others may have failed for want of its
   * work.
   */
  boolean lostTrack() {
    return failures.values().stream().anyMatch(lost -> lost.error() == null);
  }

  /** An active use of a class. The JDK's initialisers bear on none but their own fields. */
  private void use(ClassInfo type) {
    if (type.isBuiltIn()) return;
    initialise(type);
    Lost lost = failures.get(type);
    if (lost == null) return;
    // One that was not followed to its end may have thrown too.
    if (isInTry()) throw new Lost(lost.why());
    if (lost.error() != null) throw lost;
  }

  /** The result of a static method without parameters. */
  Known resultOf(MethodInfo method) {
    Known[] result = new Known[1];
    Lost lost = attempt(() -> result[0] = run(method, List.of()));
    return lost == null ? result[0] : new Known.Unknown(lost.why());
  }

  private @Nullable Lost attempt(Runnable evaluation) {
    if (nesting++ == 0) {
      maxSteps = allowance.next();
      stepLimit = steps + maxSteps;
    }
    int outerDepth = depth;
    try {
      evaluation.run();
      return null;
    } catch (Lost e) {
      return e;
    } catch (UnreadableClassException e) {
      return new Lost(String.valueOf(e.getMessage()));
    } finally {
      depth = outerDepth;
      nesting--;
    }
  }

  /** Ends an initialiser at an exception of some class, or at one that the JVM itself throws. */
  Lost thrown(String why, @Nullable String className) {
    if (isInTry()) return new Lost(why);
    if (className == null || !classes.isSubtype(className, "java/lang/Error")) {
      return new Lost(why, "java/lang/ExceptionInInitializerError");
    }
    return new Lost(
        why,
        classes.supertypesOf(className).stream()
            .filter(ClassRepository::isJdk)
            .findFirst()
            .orElseThrow());
  }

  private Known run(MethodInfo method, List<Known> arguments) {
    if (++depth > MAX_DEPTH) throw new Lost("its initialiser's calls nest too deep");
    Known result = new FrameEvaluator(this, method, arguments).run();
    depth--;
    return result;
  }

  void countSteps(int count) {
    steps += count;
    allowance.spend(count);
    if (steps > stepLimit) throw new Lost("its initialiser takes over " + maxSteps + " steps");
  }

  Known read(FieldInfo field, ClassInfo reader) {
    countSteps(STEPS_PER_FIELD);
    ClassInfo owner = field.owner();
    if (isSwitchTableCache(field)) return new Known.Null();
    if (!isToolchain(owner.name())) {
      use(owner);
      state.lend(field);
    }
    boolean isForeign =
        (ClassRepository.isJdk(owner.name()) && !ClassRepository.isJdk(reader.name()))
            || isToolchain(owner.name());
    boolean isHosts =
        !field.isFinal() && (hasHost || owner.isBuiltIn()) && !state.running().contains(owner);
    if (!isHosts && !(isForeign && !owner.isEnum() && field.node().value == null)) {
      return valueOf(field);
    }
    Known.Unknown unknown =
        new Known.Unknown("it depends on " + owner.simpleName() + "." + field.name());
    hasSkipped = true;
    // Whatever the field holds may be written through the unknown reference.
    if (!isForeign && !owner.isBuiltIn()) {
      state.escape(valueOf(field), unknown.why());
    }
    return unknown;
  }

  void write(FieldInfo field, Known value) {
    if (isSwitchTableCache(field)) return;
    use(field.owner());
    if (field.owner().isBuiltIn() && !state.running().contains(field.owner())) {
      return;
    }
    state.write(field, value);
  }

  /** ecj keeps the table of an enum switch in a mutable field, which is null until first used. */
  private static boolean isSwitchTableCache(FieldInfo field) {
    return field.isSynthetic() && field.name().startsWith("$SWITCH_TABLE$");
  }

  /** Whether a class is the compiler or the runtime, which an initialiser may well call. */
  static boolean isToolchain(String name) {
    return isCompiler(name) || name.startsWith("dev/jspirv/vulkan/");
  }

  private static boolean isCompiler(String name) {
    return name.equals("dev/jspirv/frontend/KernelCompiler")
        || name.equals("dev/jspirv/frontend/KernelMethod");
  }

  Known create(String name, ClassInfo creator) {
    boolean followed =
        !(ClassRepository.isJdk(name) || isToolchain(name))
            || name.startsWith(creator.name())
            || Boxes.primitiveIn(name) != null;
    if (!followed) return new Known.Unknown("it depends on a " + name.replace('/', '.'));
    use(classes.require(name));
    return state.made(new Known.Instance(classes.layout(name)));
  }

  Known createLambda(LambdaClass type, List<Known> captured) {
    linker.initialisedByImplementing(type.interfaces()).forEach(this::use);
    return new Known.Lambda(type, captured);
  }

  /** Takes a step whose exceptions are caught. */
  void inTry(Runnable step) {
    handlers++;
    try {
      step.run();
    } finally {
      handlers--;
    }
  }

  /** The result of a call; Null if it is void. */
  Known call(MethodInsnNode call, List<Known> arguments, ClassInfo caller) {
    Known modelled = jdk.call(call, arguments);
    countSteps(STEPS_PER_CALL + elementsCopied(call, arguments, modelled));
    if (modelled != null) return modelled;
    if (isToolchain(call.owner)) return skip(call, arguments);
    if (!call.owner.startsWith("[")
        && !ClassRepository.isBuiltIn(call.owner)
        && !caller.isBuiltIn()) {
      MethodInfo named = linker.resolveMethod(call.owner, call.name, call.desc);
      linker.checkAccess(named.owner(), named.access(), named, caller);
    }
    MethodInfo method;
    if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      method = linker.resolveMethod(call.owner, call.name, call.desc);
      use(method.owner());
    } else if (arguments.getFirst() instanceof Known.Lambda lambda) {
      MethodInfo resolved = linker.resolveMethod(call.owner, call.name, call.desc);
      MethodInfo inherited =
          call.getOpcode() == Opcodes.INVOKESPECIAL
              ? resolved
              : linker.select(resolved, lambda.type());
      if (inherited == null) return callTarget(lambda, call, arguments);
      method = inherited;
    } else if (!(arguments.getFirst() instanceof Known.Instance receiver)) {
      if (arguments.getFirst() instanceof Known.Null) {
        throw thrown("its initialiser calls a method of null", null);
      }
      return skip(call, arguments);
    } else if (call.getOpcode() == Opcodes.INVOKESPECIAL) {
      method =
          linker.resolveMethod(
              linker.ownerOfSpecial(call.owner, call.name, caller), call.name, call.desc);
    } else {
      method =
          linker.select(
              linker.resolveMethod(call.owner, call.name, call.desc),
              receiver.layout().type().name());
    }
    String declarer = method.owner().name();
    boolean followed =
        !ClassRepository.isJdk(declarer)
            || declarer.equals(caller.name())
            || (!method.isStatic() && Boxes.primitiveIn(declarer) != null)
            || (!method.isStatic() && HARMLESS_JDK_CLASSES.contains(declarer))
            || HARMLESS_JDK_METHODS.contains(declarer + "." + call.name);
    return followed && !method.isNative() && !method.isAbstract()
        ? run(method, arguments)
        : skip(call, arguments);
  }

  /**
   * Follows a lambda to its static target, if nothing is boxed or widened on the way, and no cast
   * can fail.
   */
  private Known callTarget(Known.Lambda lambda, MethodInsnNode call, List<Known> arguments) {
    Handle target = lambda.type().target();
    Type[] wanted = Type.getArgumentTypes(target.getDesc());
    Type[] erased = Type.getArgumentTypes(call.desc);
    Type[] instantiated = Type.getArgumentTypes(lambda.type().instantiated());
    Type produced = Type.getReturnType(target.getDesc());
    Type promised = Type.getReturnType(call.desc);
    boolean isDirect =
        target.getTag() == Opcodes.H_INVOKESTATIC
            && (produced.equals(promised)
                || (produced.getSort() >= Type.ARRAY && promised.getSort() >= Type.ARRAY))
            && IntStream.range(0, erased.length)
                .allMatch(
                    i ->
                        wanted[lambda.captured().size() + i].equals(instantiated[i])
                            && (erased[i].equals(instantiated[i])
                                || passesCast(arguments.get(i + 1), instantiated[i])));
    if (!isDirect) return skip(call, arguments);
    return call(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, target.getOwner(), target.getName(), target.getDesc()),
        Stream.concat(lambda.captured().stream(), arguments.stream().skip(1)).toList(),
        classes.require(target.getOwner()));
  }

  private boolean passesCast(Known value, Type type) {
    return value instanceof Known.Null
        || (value instanceof Known.Instance instance
            && linker.isAssignable(Type.getObjectType(instance.layout().type().name()), type));
  }

  private static int elementsCopied(
      MethodInsnNode call, List<Known> arguments, @Nullable Known modelled) {
    if (modelled instanceof Known.Array copy) return copy.parts.length;
    return modelled != null
            && call.name.equals("arraycopy")
            && arguments.getLast() instanceof Known.Primitive(Number count)
        ? count.intValue()
        : 0;
  }

  private Known skip(MethodInsnNode call, List<Known> arguments) {
    String why = "it depends on " + ClassInfo.shortName(call.owner) + "." + call.name;
    if (Footprint.isReflective(call)) throw new Lost(why);
    // The compiler changes nothing that it is given.
    return skip(isCompiler(call.owner) ? List.of() : arguments, why);
  }

  /** The result of code that is not followed, which may keep, change or call its arguments. */
  Known skip(List<Known> arguments, String why) {
    if (isInTry()) throw new Lost(why);
    hasSkipped = true;
    for (Known argument : arguments) state.escape(argument, why);
    return new Known.Unknown(why);
  }
}
