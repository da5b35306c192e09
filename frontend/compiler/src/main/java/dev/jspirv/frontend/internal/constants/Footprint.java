package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * What some code could touch, if it ran where the evaluator does not follow it. This is rapid type
 * analysis (Bacon and Sweeney, OOPSLA 1996), made coarser: any method of a class that the code
 * instantiates may be called. The JDK and the known libraries are not searched, since they name no
 * user's field; nor are the initialisers of the classes that it uses, which may have run already.
 */
final class Footprint {
  private static final Set<String> REFLECTIVE =
      Set.of(
          "java/lang/Class.forName",
          "java/lang/Class.getEnumConstants",
          "java/lang/Class.newInstance",
          "java/lang/invoke/MethodHandles.lookup",
          "java/lang/reflect/Constructor.newInstance",
          "java/lang/reflect/Method.invoke",
          "java/util/ServiceLoader.load");

  private final ClassRepository classes;
  private final Linker linker;
  private final Set<ClassInfo> initialised = new LinkedHashSet<>();
  private final Set<FieldInfo> fields = new LinkedHashSet<>();
  private final Set<MethodInfo> seen = new HashSet<>();
  private final Deque<MethodInfo> pending = new ArrayDeque<>();
  private boolean usesReflection;

  private Footprint(ClassRepository classes, Linker linker) {
    this.classes = classes;
    this.linker = linker;
  }

  static Footprint ofInitialising(ClassInfo type, ClassRepository classes, Linker linker) {
    Footprint footprint = new Footprint(classes, linker);
    return footprint.search(
        () -> {
          MethodInfo initialiser = type.initialiser();
          if (initialiser != null) footprint.reach(initialiser);
          linker.initialisedBefore(type).forEach(footprint::initialise);
        });
  }

  /** That of calling the methods of a lambda or an object. */
  static Footprint ofCalling(Known receiver, ClassRepository classes, Linker linker) {
    Footprint footprint = new Footprint(classes, linker);
    return footprint.search(
        () -> {
          if (receiver instanceof Known.Lambda lambda) footprint.make(lambda.type());
          if (receiver instanceof Known.Instance instance) {
            footprint.make(instance.layout().type().name());
          }
        });
  }

  /** That of code which has the class of an enum, and by that all its constants. */
  static Footprint ofEnum(ClassInfo type, ClassRepository classes, Linker linker) {
    Footprint footprint = new Footprint(classes, linker);
    return footprint.search(() -> footprint.initialise(type));
  }

  /** Whether a call could run the code of any class. */
  static boolean isReflective(MethodInsnNode call) {
    if (call.owner.equals("java/lang/reflect/Field")) {
      return call.name.matches("[gs]et(Boolean|Byte|Char|Short|Int|Long|Float|Double)?");
    }
    return call.owner.startsWith("java/") && REFLECTIVE.contains(call.owner + "." + call.name);
  }

  /** The static fields that it reads or writes. */
  Set<FieldInfo> fields() {
    return fields;
  }

  /** Whether it could touch anything at all. */
  boolean usesReflection() {
    return usesReflection;
  }

  /** The user's methods that it may run. */
  Set<MethodInfo> methods() {
    return seen;
  }

  /** The classes that it initialises. */
  Set<ClassInfo> initialised() {
    return initialised;
  }

  private Footprint search(Runnable start) {
    unlessMissing(start);
    while (!pending.isEmpty()) {
      Bytecode code = pending.removeLast().code();
      for (int i = 0; i < code.size(); i++) {
        AbstractInsnNode instruction = code.at(i);
        unlessMissing(() -> visit(instruction));
      }
    }
    return this;
  }

  private static void unlessMissing(Runnable step) {
    try {
      step.run();
    } catch (UnreadableClassException e) {
      // The JVM could not run code that is missing either.
    }
  }

  private void visit(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode access
        && access.getOpcode() <= Opcodes.PUTSTATIC
        && isSearched(access.owner)) {
      FieldInfo field = linker.resolveField(access.owner, access.name, access.desc);
      fields.add(field);

      initialise(field.owner());
    } else if (instruction instanceof MethodInsnNode call) {
      usesReflection |= isReflective(call);
      call(call.owner, call.name, call.desc);
    } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
      make(made.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode site
        && site.bsm.getOwner().equals(LambdaClass.FACTORY)) {
      make(LambdaClass.of(site));
    } else if (instruction instanceof LdcInsnNode constant
        && constant.cst instanceof Type type
        && type.getSort() == Type.OBJECT
        && isSearched(type.getInternalName())) {
      // EnumSet, EnumMap and valueOf initialise the enum whose class they are given.
      ClassInfo named = classes.require(type.getInternalName());
      if (named.isEnum()) initialise(named);
    }
  }

  private static boolean isSearched(String className) {
    return !className.startsWith("[")
        && !ClassRepository.isBuiltIn(className)
        && !ClassRepository.isKnownLibrary(className)
        && !Initialisers.isToolchain(className);
  }

  private void call(String owner, String name, String descriptor) {
    if (!isSearched(owner)) return;
    MethodInfo method = linker.resolveMethod(owner, name, descriptor);
    if (method.isStatic()) initialise(method.owner());
    reach(method);
  }

  private void make(LambdaClass lambda) {
    Handle target = lambda.target();
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) make(target.getOwner());
    call(target.getOwner(), target.getName(), target.getDesc());
    linker.initialisedByImplementing(lambda.interfaces()).forEach(this::initialise);
    lambda.interfaces().forEach(this::reachInstanceMethods);
  }

  private void make(String className) {
    if (!isSearched(className)) return;
    initialise(classes.require(className));
    reachInstanceMethods(className);
  }

  private void reachInstanceMethods(String className) {
    for (String supertype : classes.supertypesOf(className)) {
      if (classes.require(supertype).isEnum()) initialise(classes.require(supertype));
      for (MethodInfo method : classes.require(supertype).methods()) {
        if (!method.isStatic() && !method.isConstructor()) reach(method);
      }
    }
  }

  private void initialise(ClassInfo type) {
    if (!isSearched(type.name()) || !initialised.add(type) || !type.isEnum()) return;
    // Through values(), valueOf and EnumSet, code comes to constants that it does not name.
    for (String constant : type.enumConstants()) {
      fields.add(linker.resolveField(type.name(), constant, "L" + type.name() + ";"));
    }
  }

  private void reach(MethodInfo method) {
    if (isSearched(method.owner().name()) && seen.add(method)) pending.add(method);
  }
}
