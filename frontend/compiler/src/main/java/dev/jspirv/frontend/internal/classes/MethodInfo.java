package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of a parsed class. Its code is analysed when first asked for. */
public final class MethodInfo {
  private final ClassInfo owner;
  private final MethodNode node;
  private @Nullable Bytecode code;
  private @Nullable FlowGraph graph;
  private final List<String> entryAnnotations;
  private final boolean isConstructor;
  private @Nullable Object declaration;
  private @Nullable String shownName;

  MethodInfo(ClassInfo owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
    isConstructor = node.name.equals("<init>");
    entryAnnotations =
        node.visibleAnnotations == null ? List.of() : entryAnnotationsOf(node.visibleAnnotations);
  }

  private static List<String> entryAnnotationsOf(List<AnnotationNode> annotations) {
    List<String> found = new ArrayList<>(1);
    for (AnnotationNode annotation : annotations) {
      if (Vocabulary.ENTRY_ANNOTATIONS.contains(annotation.desc)) found.add(annotation.desc);
    }
    return List.copyOf(found);
  }

  public ClassInfo owner() {
    return owner;
  }

  public String name() {
    return node.name;
  }

  public String descriptor() {
    return node.desc;
  }

  /** A parameter's generic signature; its descriptor if the method has none. */
  public String parameterSignature(int parameter) {
    return Signatures.ofParameter(node.signature == null ? node.desc : node.signature, parameter);
  }

  public int access() {
    return node.access;
  }

  public boolean isPublic() {
    return has(Opcodes.ACC_PUBLIC);
  }

  public boolean isProtected() {
    return has(Opcodes.ACC_PROTECTED);
  }

  public boolean isSynthetic() {
    return has(Opcodes.ACC_SYNTHETIC);
  }

  public boolean isStatic() {
    return has(Opcodes.ACC_STATIC);
  }

  public boolean isPrivate() {
    return has(Opcodes.ACC_PRIVATE);
  }

  public boolean isAbstract() {
    return has(Opcodes.ACC_ABSTRACT);
  }

  public boolean isFinal() {
    return has(Opcodes.ACC_FINAL);
  }

  public boolean isNative() {
    return has(Opcodes.ACC_NATIVE);
  }

  public boolean isSynchronized() {
    return has(Opcodes.ACC_SYNCHRONIZED);
  }

  public boolean isConstructor() {
    return isConstructor;
  }

  private boolean has(int flag) {
    return (node.access & flag) != 0;
  }

  public synchronized Bytecode code() {
    if (code == null) code = new Bytecode(node);
    return code;
  }

  public synchronized FlowGraph graph() {
    if (graph == null) graph = new FlowGraph(code());
    return graph;
  }

  /** The elements that an annotation sets, or null if the method lacks it. */
  public @Nullable Map<String, Object> annotation(String descriptor) {
    return elements(node.visibleAnnotations, descriptor);
  }

  /** Those of {@link Vocabulary#ENTRY_ANNOTATIONS} that the method has. */
  public List<String> entryAnnotations() {
    return entryAnnotations;
  }

  /** What a higher layer reads from an entry point's annotations, which is worked out once. */
  public synchronized <T> T declaration(Class<T> type, Function<MethodInfo, T> read) {
    if (declaration == null) declaration = read.apply(this);
    return type.cast(declaration);
  }

  public boolean hasParameterAnnotations() {
    return node.visibleParameterAnnotations != null;
  }

  public @Nullable Map<String, Object> parameterAnnotation(int parameter, String descriptor) {
    List<AnnotationNode>[] all = node.visibleParameterAnnotations;
    return all == null || parameter >= all.length ? null : elements(all[parameter], descriptor);
  }

  static @Nullable Map<String, Object> elements(
      @Nullable List<AnnotationNode> annotations, String descriptor) {
    if (annotations == null) return null;
    for (AnnotationNode annotation : annotations) {
      if (!annotation.desc.equals(descriptor)) continue;
      Map<String, Object> elements = new HashMap<>();
      List<Object> pairs = annotation.values == null ? List.of() : annotation.values;
      for (int i = 0; i < pairs.size(); i += 2) {
        Object value = pairs.get(i + 1);
        // ASM gives an enum constant as its type and its name.
        elements.put(
            (String) pairs.get(i), value instanceof String[] constant ? constant[1] : value);
      }
      return elements;
    }
    return null;
  }

  /** The names from either kind of debug information, or else {@code arg0} and so on. */
  public List<String> parameterNames() {
    Type[] types = Type.getArgumentTypes(node.desc);
    List<String> names = new ArrayList<>();
    boolean listed = node.parameters != null && node.parameters.size() == types.length;
    int slot = isStatic() ? 0 : 1;
    for (int i = 0; i < types.length; i++) {
      String name = listed ? node.parameters.get(i).name : null;
      if (name == null) name = code().localName(slot, 0);
      names.add(name == null ? "arg" + i : name);
      slot += types[i].getSize();
    }
    return List.copyOf(names);
  }

  /** The method as people name it, such as {@code Math.max}. */
  @Override
  public synchronized String toString() {
    if (shownName == null) {
      String type = ClassInfo.shortName(owner.name());
      shownName = isConstructor ? "new " + type : type + "." + node.name;
    }
    return shownName;
  }
}
