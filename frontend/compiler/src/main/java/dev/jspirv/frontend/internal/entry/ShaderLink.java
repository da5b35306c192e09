package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Finds the vertex shader that a fragment shader follows. */
public final class ShaderLink {
  private ShaderLink() {}

  /**
   * The vertex shader; none if the class has none and names none, for a pipeline that is not
   * jspirv's.
   *
   * @throws Unsupported if it is not clear which is meant
   */
  static Optional<MethodInfo> vertexShaderOf(MethodInfo fragment, ClassRepository classes) {
    Map<String, Object> annotation =
        Objects.requireNonNull(fragment.annotation(Vocabulary.FRAGMENT_SHADER));
    String name = (String) annotation.getOrDefault("vertex", "");
    Type home = (Type) annotation.getOrDefault("vertexClass", Type.VOID_TYPE);
    ClassInfo owner =
        home.getSort() == Type.OBJECT ? classes.require(home.getInternalName()) : fragment.owner();
    List<MethodInfo> all =
        owner.entryPoints().stream()
            .filter(method -> KernelDeclaration.stageOf(method) == ExecutionModel.Vertex)
            .toList();
    List<MethodInfo> meant =
        all.stream().filter(method -> name.isEmpty() || method.name().equals(name)).toList();
    if (meant.size() > 1) {
      meant = meant.stream().filter(method -> feeds(method, fragment)).toList();
    }
    if (meant.size() == 1) return Optional.of(meant.getFirst());
    if (all.isEmpty() && name.isEmpty() && home.equals(Type.VOID_TYPE)) return Optional.empty();
    throw new Unsupported(
        fragment
            + " needs one vertex shader"
            + (name.isEmpty() ? "" : " named " + name)
            + ", and "
            + owner.simpleName()
            + " has "
            + (all.isEmpty() ? "none" : all.stream().map(MethodInfo::name).toList()),
        Remedy.WHICH_VERTEX_SHADER);
  }

  /** Whether the fragment shader takes the record that the vertex shader returns. */
  private static boolean feeds(MethodInfo vertex, MethodInfo fragment) {
    Type returned = Type.getReturnType(vertex.descriptor());
    return returned.getSort() == Type.OBJECT
        && !Vocabulary.has(returned.getInternalName())
        && List.of(Type.getArgumentTypes(fragment.descriptor())).contains(returned);
  }

  /**
   * The same as {@link #vertexShaderOf}, with none where the fragment shader's translation says
   * what is wrong.
   */
  public static Optional<MethodInfo> find(MethodInfo fragment, ClassRepository classes) {
    try {
      return vertexShaderOf(fragment, classes);
    } catch (Unsupported | UnreadableClassException unclear) {
      return Optional.empty();
    }
  }

  /** The options of a pair, less what they give to parameters that the vertex shader lacks. */
  public static CompilerOptions optionsFor(MethodInfo vertex, CompilerOptions pair) {
    return pair.withBound(givenTo(vertex, pair.bound()))
        .withElementTypes(givenTo(vertex, pair.elementTypes()));
  }

  static <V> Map<String, V> givenTo(MethodInfo vertex, Map<String, V> given) {
    Map<String, V> own = new LinkedHashMap<>();
    for (KernelParameter parameter : KernelDeclaration.of(vertex).parameters()) {
      for (String name :
          List.of(parameter.name(), KernelDeclaration.positionalName(vertex, parameter.index()))) {
        if (given.containsKey(name)) own.put(name, given.get(name));
      }
    }
    return own;
  }
}
