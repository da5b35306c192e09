package dev.jspirv.frontend.jvm;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.kernel.Cluster;
import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.Quad;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernel.internal.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads a user's classes again, with calls to {@link Trace} at each loop head and around each call.
 *
 * <p>A stack trace does not say which pass of a loop a lane is in, and that decides which lanes
 * make a subgroup call together. So a kernel with such a call inside a loop runs from these twins.
 * They keep the names and lines of the originals, which is what a debugger goes by.
 */
final class TracingLoader extends ClassLoader {
  private static final String TRACE = Type.getInternalName(Trace.class);
  private static final Set<String> COLLECTIVE =
      Stream.of(Subgroup.class, Cluster.class, Quad.class, CooperativeMatrix.class)
          .map(Type::getInternalName)
          .collect(Collectors.toSet());

  /** The vocabulary's signatures name types from here, which must stay the same classes. */
  private static final String BUILDER = "dev/jspirv/spirv/";

  private static final Set<String> SOLITARY = Set.of("size", "lane", "id", "count");

  private static final ClassValue<Map<Method, Method>> CHOSEN =
      new ClassValue<>() {
        @Override
        protected Map<Method, Method> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private record Visit(String owner, String name, String descriptor, boolean inLoop) {}

  private TracingLoader(ClassLoader original) {
    super(original);
    Trace.class.getModule().addExports(Trace.class.getPackageName(), getUnnamedModule());
  }

  static Method tracedIfNeeded(Method kernel) {
    return CHOSEN
        .get(kernel.getDeclaringClass())
        .computeIfAbsent(
            kernel,
            method -> {
              TracingLoader loader = new TracingLoader(method.getDeclaringClass().getClassLoader());
              return loader.callsSubgroupInLoop(method) ? Twins.twinOf(method, loader) : method;
            });
  }

  private boolean callsSubgroupInLoop(Method kernel) {
    Map<String, Optional<ClassNode>> classes = new HashMap<>();
    Set<Visit> seen = new HashSet<>();
    Deque<Visit> work = new ArrayDeque<>();
    work.add(
        new Visit(
            Type.getInternalName(kernel.getDeclaringClass()),
            kernel.getName(),
            Type.getMethodDescriptor(kernel),
            false));
    while (!work.isEmpty()) {
      Visit visit = work.pop();
      if (visit.inLoop && COLLECTIVE.contains(visit.owner) && !SOLITARY.contains(visit.name)) {
        return true;
      }
      if (seen.add(visit)) {
        classes.computeIfAbsent(visit.owner, this::readUserClass).stream()
            .flatMap(owner -> owner.methods.stream())
            .filter(
                method -> method.name.equals(visit.name) && method.desc.equals(visit.descriptor))
            .forEach(method -> addCallees(method.instructions, visit.inLoop, work));
      }
    }
    return false;
  }

  private static void addCallees(InsnList code, boolean inLoop, Deque<Visit> work) {
    List<LoopSpan> loops = LoopSpan.allOf(code);
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof MethodInsnNode call) {
        boolean repeats =
            inLoop || loops.stream().anyMatch(loop -> loop.contains(code.indexOf(call)));
        work.add(new Visit(call.owner, call.name, call.desc, repeats));
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle body) {
            // Whoever receives the lambda may call it in a loop.
            work.add(new Visit(body.getOwner(), body.getName(), body.getDesc(), true));
          }
        }
      }
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    Class<?> original = getParent().loadClass(name);
    return readUserClass(name.replace('.', '/'))
        .<Class<?>>map(node -> define(original, node))
        .orElse(original);
  }

  private Class<?> define(Class<?> original, ClassNode node) {
    for (MethodNode method : node.methods) {
      if (method.name.equals("<clinit>")) {
        enclose(method.instructions);
      } else {
        instrument(method);
      }
    }
    if (!original.isInterface() && !original.isRecord() && !Enum.class.isAssignableFrom(original)) {
      node.methods.add(emptyConstructor(node.superName));
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    byte[] bytes = writer.toByteArray();
    setClassAssertionStatus(original.getName(), original.desiredAssertionStatus());
    return defineClass(original.getName(), bytes, 0, bytes.length);
  }

  /** Makes an object that {@link Twins} then fills. No constructor of the user's takes a trace. */
  private static MethodNode emptyConstructor(String superclass) {
    String descriptor = "(L" + TRACE + ";)V";
    MethodNode code =
        new MethodNode(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "<init>", descriptor, null, null);
    boolean isRoot = superclass.equals("java/lang/Object");
    code.visitVarInsn(Opcodes.ALOAD, 0);
    if (!isRoot) code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitMethodInsn(
        Opcodes.INVOKESPECIAL, superclass, "<init>", isRoot ? "()V" : descriptor, false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(2, 2);
    return code;
  }

  private Optional<ClassNode> readUserClass(String internalName) {
    String file = internalName + ".class";
    if (Vocabulary.has(internalName)
        || internalName.startsWith(BUILDER)
        || getPlatformClassLoader().getResource(file) != null) {
      return Optional.empty();
    }
    try (InputStream bytes = getParent().getResourceAsStream(file)) {
      if (bytes == null) {
        return Optional.empty();
      }
      ClassNode node = new ClassNode();
      new ClassReader(bytes).accept(node, 0);
      return Optional.of(node);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }

  private static void enclose(InsnList initialiser) {
    for (AbstractInsnNode instruction : initialiser.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        initialiser.insertBefore(instruction, trace("initialised"));
      }
    }
    initialiser.insert(trace("initialising"));
  }

  private static void instrument(MethodNode method) {
    InsnList code = method.instructions;
    AbstractInsnNode[] original = code.toArray();
    for (LoopSpan loop : LoopSpan.allOf(code)) {
      AbstractInsnNode first = original[loop.start()];
      while (first.getOpcode() < 0) {
        first = first.getNext();
      }
      // Stack maps name an object under construction by the label just before its NEW.
      code.insertBefore(
          first.getOpcode() == Opcodes.NEW ? first.getNext() : first,
          trace("pass", loop.start(), loop.end()));
    }
    for (int index = 0; index < original.length; index++) {
      if (original[index] instanceof MethodInsnNode call) {
        code.insertBefore(call, trace("call", index));
        code.insert(call, trace("returned"));
      }
    }
    method.maxStack += 2;
  }

  private static InsnList trace(String event, int... operands) {
    InsnList code = new InsnList();
    for (int operand : operands) {
      code.add(new LdcInsnNode(operand));
    }
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, TRACE, event, "(" + "I".repeat(operands.length) + ")V"));
    return code;
  }
}
