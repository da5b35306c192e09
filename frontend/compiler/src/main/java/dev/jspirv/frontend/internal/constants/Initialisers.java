package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Works out what static initialisers would do, without running them. Calls into the JDK that might
 * touch the world are not followed: their results are unknown, as is whatever they were given.
 */
final class Initialisers {
  private static final long MAX_STEPS = 20_000_000;
  private static final int MAX_DEPTH = 200;
  private static final Set<String> HARMLESS_JDK_METHODS =
      Set.of("java/util/Arrays.fill", "java/util/Objects.requireNonNull");
  private static final Set<String> HARMLESS_JDK_CLASSES =
      Set.of(ClassRepository.OBJECT, "java/lang/Record", "java/lang/Enum", "java/lang/Number");

  /** The evaluation cannot go on, since it does not know which way the code would. */
  static final class Lost extends RuntimeException {
    private static final long serialVersionUID = 1;

    Lost(String why) {
      super(why, null, false, false);
    }
  }

  private final ClassRepository classes;
  private final Linker linker;
  private final Map<ClassInfo, Map<String, Known>> statics = new HashMap<>();
  private final Map<ClassInfo, Known> unassigned = new HashMap<>();
  private final Set<ClassInfo> running = new HashSet<>();
  private final Set<Known> escaped = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<FieldInfo> exposed = new HashSet<>();
  private long steps;
  private int depth;
  private int handlers;

  Initialisers(ClassRepository classes) {
    this.classes = classes;
    this.linker = new Linker(classes);
  }

  ClassRepository classes() {
    return classes;
  }

  Linker linker() {
    return linker;
  }

  Known valueOf(FieldInfo field) {
    if (depth == 0) steps = 0;
    FieldNode node = field.node();
    if (node.value instanceof String text) return new Known.Text(text);
    if (node.value instanceof Number number) return new Known.Primitive(number);
    ClassInfo owner = field.owner();
    if (!statics.containsKey(owner)) initialise(owner);
    Known value = statics.getOrDefault(owner, Map.of()).get(node.name);
    if (value == null) value = unassigned.getOrDefault(owner, Known.zero(Type.getType(node.desc)));
    // The JVM itself sets some of the JDK's fields, such as System.out.
    return value instanceof Known.Null && ClassRepository.isJdk(owner.name())
        ? new Known.Unknown("it is set while the JVM starts")
        : value;
  }

  private void initialise(ClassInfo type) {
    Map<String, Known> fields = new HashMap<>();
    statics.put(type, fields);
    MethodInfo initialiser = type.method("<clinit>", "()V");
    if (initialiser == null) return;
    running.add(type);
    // What an initialiser gives does not depend on who first needed it.
    int outerHandlers = handlers;
    handlers = 0;
    Known outcome = resultOf(initialiser, List.of());
    handlers = outerHandlers;
    if (outcome instanceof Known.Unknown lost) {
      unassigned.put(type, lost);
      // The rest of the initialiser might have written to any array.
      for (Known value : fields.values()) {
        for (Known part : value.reachable()) {
          if (part instanceof Known.Aggregate changeable) forget(changeable, lost);
        }
      }
    }
    running.remove(type);
  }

  Known resultOf(MethodInfo method, List<Known> arguments) {
    if (depth == 0) steps = 0;
    int outerDepth = depth;
    try {
      return run(method, arguments);
    } catch (Lost | UnreadableClassException e) {
      return new Known.Unknown(String.valueOf(e.getMessage()));
    } finally {
      depth = outerDepth;
    }
  }

  private Known run(MethodInfo method, List<Known> arguments) {
    if (++depth > MAX_DEPTH) throw new Lost("its initialiser's calls nest too deep");
    Known result = new FrameEvaluator(this, method, arguments).run();
    depth--;
    return result;
  }

  void countSteps(int count) {
    steps += count;
    if (steps > MAX_STEPS) throw new Lost("its initialiser takes over " + MAX_STEPS + " steps");
  }

  Known read(FieldInfo field, ClassInfo reader) {
    ClassInfo owner = field.owner();
    boolean isFinal = (field.node().access & Opcodes.ACC_FINAL) != 0;
    // ecj keeps the table of an enum switch in a mutable field, which is null until first used.
    if (field.node().name.startsWith("$SWITCH_TABLE$")) return new Known.Null();
    if ((!isFinal && (!running.contains(owner) || exposed.contains(field)))
        || (isForeign(owner.name(), reader) && !owner.isEnum() && field.node().value == null)) {
      return new Known.Unknown("it depends on " + owner.simpleName() + "." + field.node().name);
    }
    return valueOf(field);
  }

  void write(FieldInfo field, Known value) {
    if (exposed.contains(field)) escape(value, "a lambda may change it");
    if (running.contains(field.owner())) {
      statics
          .computeIfAbsent(field.owner(), unused -> new HashMap<>())
          .put(field.node().name, value);
    }
  }

  /** Whether a class is one of those whose state we do not follow, as another class sees it. */
  private static boolean isForeign(String name, ClassInfo from) {
    return (ClassRepository.isJdk(name) && !ClassRepository.isJdk(from.name())) || isOurs(name);
  }

  private static boolean isOurs(String name) {
    return name.equals("dev/jspirv/frontend/KernelCompiler")
        || name.equals("dev/jspirv/frontend/KernelMethod")
        || name.startsWith("dev/jspirv/vulkan/");
  }

  Known create(String name, ClassInfo creator) {
    boolean followed =
        !(ClassRepository.isJdk(name) || isOurs(name))
            || name.startsWith(creator.name())
            || Boxes.primitiveIn(name) != null;
    return followed
        ? new Known.Instance(classes.layout(name))
        : new Known.Unknown("it depends on a " + name.replace('/', '.'));
  }

  /** A call whose exceptions are caught, so that no part of it can be assumed to return. */
  Known callInTry(MethodInsnNode call, List<Known> arguments, ClassInfo caller) {
    handlers++;
    try {
      return call(call, arguments, caller);
    } finally {
      handlers--;
    }
  }

  /** The result of a call; Null if it is void. */
  Known call(MethodInsnNode call, List<Known> arguments, ClassInfo caller) {
    Known special = callBuiltIn(call, arguments);
    if (special != null) return special;

    if (isOurs(call.owner)) return skip(call, arguments);
    MethodInfo method;
    if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      method = linker.resolveMethod(call.owner, call.name, call.desc);
    } else if (arguments.getFirst() instanceof Known.Instance receiver) {
      method =
          linker.select(
              call.getOpcode(), call.owner, call.name, call.desc, receiver.layout().type().name());
    } else {
      return skip(call, arguments);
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

  private @Nullable Known callBuiltIn(MethodInsnNode call, List<Known> arguments) {
    if (call.name.equals("desiredAssertionStatus")) return new Known.Primitive(1);
    if (arguments.isEmpty()) return null;
    if (Boxes.isBoxing(call.owner, call.name, call.desc)) {
      Known.Instance box = new Known.Instance(classes.layout(call.owner));
      box.parts[0] = arguments.getFirst();
      return box;
    }
    if (arguments.getFirst() instanceof Known.Array array && call.name.equals("clone")) {
      Known.Array copy = new Known.Array(array.type(), array.parts.length);
      System.arraycopy(array.parts, 0, copy.parts, 0, copy.parts.length);
      return copy;
    }
    if (arguments.getFirst() instanceof Known.Text text && call.owner.equals("java/lang/String")) {
      return callOnText(text.value(), call.name, arguments.getLast());
    }
    List<Number> numbers = new ArrayList<>();
    for (Known argument : arguments) {
      if (argument instanceof Known.Primitive(Number value)) numbers.add(value);
    }
    if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
      return copy(arguments, numbers);
    }
    if (numbers.size() < arguments.size()) return null;
    Number result = Folding.call(call.owner, call.name, call.desc, numbers);
    return result == null ? null : new Known.Primitive(result);
  }

  /** Large tables are often written as strings, which take less room in a class file. */
  private static @Nullable Known callOnText(String text, String method, Known lastArgument) {
    if (method.equals("length")) return new Known.Primitive(text.length());
    if (method.equals("charAt") && lastArgument instanceof Known.Primitive index) {
      int i = index.value().intValue();
      return i >= 0 && i < text.length() ? new Known.Primitive((int) text.charAt(i)) : null;
    }
    if (!method.equals("toCharArray")) return null;
    Known.Array letters = new Known.Array(Type.getType(char[].class), text.length());
    Arrays.setAll(letters.parts, i -> new Known.Primitive((int) text.charAt(i)));
    return letters;
  }

  private @Nullable Known copy(List<Known> arguments, List<Number> numbers) {
    if (numbers.size() != 3
        || !(arguments.get(0) instanceof Known.Array from)
        || !(arguments.get(2) instanceof Known.Array to)
        || escaped.contains(to)) {
      return null;
    }
    int[] n = numbers.stream().mapToInt(Number::intValue).toArray();
    try {
      System.arraycopy(from.parts, n[0], to.parts, n[1], n[2]);
    } catch (IndexOutOfBoundsException e) {
      throw new Lost("its initialiser throws " + e);
    }
    return new Known.Null();
  }

  private Known skip(MethodInsnNode call, List<Known> arguments) {
    String why = "it depends on " + ClassInfo.shortName(call.owner) + "." + call.name;
    if (handlers > 0) throw new Lost(why);
    if (!isOurs(call.owner)) arguments.forEach(argument -> escape(argument, why));
    return new Known.Unknown(why);
  }

  /** Notes that code which we do not follow has a value, and may change it at any time. */
  void escape(Known value, String why) {
    for (Known part : value.reachable()) {
      boolean canCallBack =
          part instanceof Known.Instance instance
              && !instance.layout().type().isRecord()
              && !instance.layout().type().isEnum()
              && !ClassRepository.isJdk(instance.layout().type().name());
      if (canCallBack) throw new Lost(why);
      if (part instanceof Known.Lambda lambda) expose(lambda, why);
      if (part instanceof Known.Aggregate aggregate) forget(aggregate, new Known.Unknown(why));
    }
  }

  private void expose(Known.Lambda lambda, String why) {
    Set<FieldInfo> fields = Footprint.of(lambda.target(), classes);
    if (fields == null) throw new Lost(why);
    for (FieldInfo field : fields) {
      Known value = statics.getOrDefault(field.owner(), Map.of()).get(field.node().name);
      if (exposed.add(field) && value != null) escape(value, why);
    }
  }

  private void forget(Known.Aggregate aggregate, Known.Unknown unknown) {
    escaped.add(aggregate);
    if (!(aggregate instanceof Known.Instance instance)) {
      Arrays.fill(aggregate.parts, unknown);
      return;
    }
    for (int i = 0; i < instance.parts.length; i++) {
      if (!instance.layout().slots().get(i).isFinal()) instance.parts[i] = unknown;
    }
  }

  /** Assigns an element or a field, unless others could assign it behind our back. */
  void store(Known.Aggregate target, int index, Known value) {
    if (escaped.contains(target)) {
      escape(value, "it is shared with code that the compiler does not follow");
    } else {
      target.parts[index] = value;
    }
  }
}
