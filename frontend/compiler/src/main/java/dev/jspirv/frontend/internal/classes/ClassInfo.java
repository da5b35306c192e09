package dev.jspirv.frontend.internal.classes;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A parsed class file. */
public final class ClassInfo {

  private static final int MAGIC = 0xCAFEBABE;

  private final ClassNode node;
  private final List<MethodInfo> methods = new ArrayList<>();
  private final Map<String, List<MethodInfo>> overloads = new HashMap<>();
  private final Map<String, List<FieldInfo>> fields = new HashMap<>();
  private final List<String> enumConstants;
  private final LineMap lineMap;
  private final boolean isBuiltIn;
  private final boolean isKnownLibrary;
  private @Nullable InstanceLayout layout;

  private ClassInfo(ClassNode node) {
    this.node = node;
    isBuiltIn = ClassRepository.isBuiltIn(node.name);
    isKnownLibrary = ClassRepository.isKnownLibrary(node.name);
    lineMap = new LineMap(Objects.requireNonNullElse(node.sourceDebug, ""));
    for (FieldNode field : node.fields) {
      fields
          .computeIfAbsent(field.name, unused -> new ArrayList<>(1))
          .add(new FieldInfo(this, field));
    }
    for (MethodNode method : node.methods) {
      MethodInfo info = new MethodInfo(this, method);
      methods.add(info);
      overloads.computeIfAbsent(method.name, unused -> new ArrayList<>(2)).add(info);
    }
    enumConstants = isEnum() ? EnumConstants.of(node) : List.of();
  }

  static ClassInfo parse(byte[] bytes, String shownName) {
    try {
      ClassNode node = new ClassNode();
      reader(bytes).accept(node, ClassReader.SKIP_FRAMES);
      return new ClassInfo(node);
    } catch (RuntimeException e) {
      throw new UnreadableClassException(
          "cannot read the class file of " + shownName + ": " + damage(e), e);
    }
  }

  public static String nameIn(byte[] bytes) {
    try {
      return reader(bytes).getClassName().replace('/', '.');
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("cannot read the class file: " + damage(e), e);
    }
  }

  private static ClassReader reader(byte[] bytes) {
    if (bytes.length < Integer.BYTES || ByteBuffer.wrap(bytes).getInt() != MAGIC) {
      throw new IllegalArgumentException("it does not begin as class files do");
    }
    return new ClassReader(bytes);
  }

  /** ASM tells of a version that is too new in words, and of damage by any exception at all. */
  private static String damage(RuntimeException e) {
    return e instanceof IllegalArgumentException && e.getMessage() != null
        ? e.getMessage()
        : "it is truncated or damaged";
  }

  public String name() {
    return node.name;
  }

  /** Whether it is the JDK's, the vocabulary's or a stand-in for an instruction. */
  public boolean isBuiltIn() {
    return isBuiltIn;
  }

  /** See {@link ClassRepository#isKnownLibrary}. */
  public boolean isKnownLibrary() {
    return isKnownLibrary;
  }

  public String binaryName() {
    return node.name.replace('/', '.');
  }

  /** The name as its own package writes it, such as {@code Outer.Inner}. */
  public static String shortName(String internalName) {
    return asInSource(internalName.substring(internalName.lastIndexOf('/') + 1)).replace('$', '.');
  }

  /** Without the ending that Scala gives to the class of an object, or of an enum's case. */
  private static String asInSource(String name) {
    int anonymous = name.indexOf("$$anon$");
    if (anonymous > 0) return name.substring(0, anonymous);
    return name.length() > 1 && name.endsWith("$") ? name.substring(0, name.length() - 1) : name;
  }

  /** The name without package or enclosing classes. */
  public String simpleName() {
    String name = asInSource(node.name);
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1);
  }

  /** The name of the source file; without debug information, the likeliest one. */
  public String sourceFile() {
    if (node.sourceFile != null) return node.sourceFile;
    String name = node.name.substring(node.name.lastIndexOf('/') + 1);
    int nested = name.indexOf('$', 1);
    return (nested < 0 ? name : name.substring(0, nested)) + ".java";
  }

  LineMap lineMap() {
    return lineMap;
  }

  public @Nullable String superName() {
    return node.superName;
  }

  public List<String> interfaces() {
    return node.interfaces;
  }

  public boolean isInterface() {
    return (node.access & Opcodes.ACC_INTERFACE) != 0;
  }

  public boolean isFinal() {
    return (node.access & Opcodes.ACC_FINAL) != 0;
  }

  public List<MethodInfo> abstractMethods() {
    return methods.stream().filter(MethodInfo::isAbstract).toList();
  }

  public boolean isRecord() {
    return "java/lang/Record".equals(node.superName);
  }

  /** Whether this is a data class of Kotlin or a case class of Scala. */
  public boolean isDataClass() {
    return overloads.containsKey("copy")
        && (overloads.containsKey("component1") || overloads.containsKey("productArity"));
  }

  /** Whether this is an enum, and not just the body of one of its constants. */
  public boolean isEnum() {
    return "java/lang/Enum".equals(node.superName);
  }

  /** The names of an enum's constants, by ordinal. */
  public List<String> enumConstants() {
    return enumConstants;
  }

  public List<FieldNode> fields() {
    return node.fields;
  }

  public @Nullable FieldInfo field(String name, String descriptor) {
    for (FieldInfo field : fields.getOrDefault(name, List.of())) {
      if (field.node().desc.equals(descriptor)) return field;
    }
    return null;
  }

  public List<MethodInfo> methods() {
    return methods;
  }

  public @Nullable MethodInfo initialiser() {
    return method("<clinit>", "()V");
  }

  public String packageName() {
    return node.name.substring(0, node.name.lastIndexOf('/') + 1);
  }

  /** The class whose nest this is in; the members of a nest share their private members. */
  public String nestHost() {
    return node.nestHostClass == null ? node.name : node.nestHostClass;
  }

  List<String> nestMembers() {
    return Objects.requireNonNullElse(node.nestMembers, List.of());
  }

  public @Nullable MethodInfo method(String name, String descriptor) {
    for (MethodInfo method : overloads.getOrDefault(name, List.of())) {
      if (method.descriptor().equals(descriptor)) return method;
    }
    return null;
  }

  /** The kernels and the shaders. */
  public List<MethodInfo> entryPoints() {
    return methods.stream().filter(method -> !method.entryAnnotations().isEmpty()).toList();
  }

  /** Whether a component of this record has the annotation with that descriptor. */
  public boolean isComponentMarked(String component, String annotation) {
    return node.recordComponents != null
        && node.recordComponents.stream()
            .anyMatch(
                each ->
                    each.name.equals(component)
                        && MethodInfo.elements(each.visibleAnnotations, annotation) != null);
  }

  synchronized InstanceLayout layout(ClassRepository classes) {
    InstanceLayout known = layout;
    if (known == null) layout = known = new InstanceLayout(this, classes);
    return known;
  }

  /** True of interfaces too. */
  public boolean isAbstract() {
    return (node.access & Opcodes.ACC_ABSTRACT) != 0;
  }

  /** Empty unless it is sealed. */
  public List<String> permittedSubclasses() {
    return Objects.requireNonNullElse(node.permittedSubclasses, List.of());
  }
}
