package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The registry of intrinsics, by owner, name and descriptor. A class's plugins are registered when
 * it is first called, since each lambda costs a new JVM some time.
 */
public final class Intrinsics {
  private static final Map<String, Consumer<Registration>> REGISTRARS = registrars();
  private static final Map<String, Registration> REGISTERED = new ConcurrentHashMap<>();

  private Intrinsics() {}

  private static Map<String, Consumer<Registration>> registrars() {
    Map<String, Consumer<Registration>> all = new HashMap<>();
    String kernel = Vocabulary.PACKAGE;
    put(all, InvocationPlugins::register, kernel, "Invocation", "Hints");
    put(all, InvocationPlugins::registerScratch, kernel, "internal/Scratch");
    put(all, SubgroupPlugins::register, kernel, "Subgroup");
    put(
        all,
        AtomicPlugins::register,
        kernel,
        "Atomics",
        "IntPlace",
        "LongPlace",
        "FloatPlace",
        "DoublePlace");
    put(all, NumberPlugins::registerDots, kernel, "PackedBytes");
    put(all, MatrixPlugins::register, kernel, "CooperativeMatrix");
    put(all, SubgroupPlugins::registerClusters, kernel, "Cluster", "Quad");
    put(all, ImagePlugins::register, kernel, "Image3D", "IntImage3D");
    put(all, TexturePlugins::register, kernel, "Texture3D");
    put(all, AddressPlugins::register, "", Vocabulary.POINTER, Vocabulary.LARGE_ARRAY);
    put(all, VectorPlugins::register, kernel, "Int4", "Float4");
    put(all, ImagePlugins::register, kernel, "Image2D", "IntImage2D");
    put(
        all,
        TexturePlugins::register,
        "",
        Vocabulary.TEXTURE,
        Vocabulary.TEXTURE_ARRAY,
        Vocabulary.TEXTURE_CUBE);
    put(all, FragmentPlugins::register, "", Vocabulary.FRAGMENT);
    put(
        all,
        MathPlugins::registerInstructions,
        "",
        kernel + "ShaderMath",
        ClassRepository.SUPPORT + "Hardware");
    put(all, MathPlugins::register, "java/lang/", "Math", "StrictMath");
    put(
        all,
        BoxPlugins::register,
        "java/lang/",
        "Boolean",
        "Byte",
        "Character",
        "Short",
        "Integer",
        "Long",
        "Float",
        "Double");
    put(
        all,
        ArrayPlugins::register,
        "",
        "java/lang/System",
        "java/util/Arrays",
        "java/util/Objects",
        ClassRepository.SUPPORT + "Elements");
    put(all, TextPlugins::register, "java/lang/", "String", "StringBuilder", "StringBuffer");
    put(
        all,
        ObjectPlugins::register,
        "java/lang/",
        "Object",
        "Record",
        "Enum",
        "Class",
        "reflect/Array");
    put(
        all,
        LanguagePlugins::register,
        "",
        LanguagePlugins.KOTLIN_CHECKS,
        LanguagePlugins.SCALA_ARRAYS,
        LanguagePlugins.SCALA_FENCE,
        LanguagePlugins.SCALA_STRINGS,
        LanguagePlugins.SCALA_TAGS);
    return all;
  }

  private static void put(
      Map<String, Consumer<Registration>> all,
      Consumer<Registration> registrar,
      String prefix,
      String... classes) {
    for (String name : classes) all.put(prefix.concat(name), registrar);
  }

  /**
   * The result of a call, or null if its bytecode is to be inlined.
   *
   * @param owner the class that declares the method
   */
  public static @Nullable Val apply(PluginContext c, String owner, Call call) {
    if (!REGISTRARS.containsKey(owner)) return null;
    Val folded = call.isStatic() ? fold(c, owner, call) : null;
    if (folded != null) return folded;
    Plugin plugin = registrationOf(owner).find(call.name(), call.descriptor());
    return plugin == null ? null : plugin.apply(c, call);
  }

  /** A pure function of the JDK, on constants. */
  private static @Nullable Val fold(PluginContext c, String owner, Call call) {
    List<Number> numbers = new ArrayList<>();
    for (Val argument : call.arguments()) {
      Number constant = argument instanceof Scalar scalar ? scalar.constant() : null;
      if (constant == null) return null;
      numbers.add(constant);
    }
    Number result = Folding.call(owner, call.name(), call.descriptor(), numbers);
    return result == null ? null : c.scalars().constant(result);
  }

  static Set<String> owners() {
    return REGISTRARS.keySet();
  }

  static Registration registrationOf(String owner) {
    return REGISTERED.computeIfAbsent(
        owner,
        unused -> {
          Registration registration = new Registration(owner);
          Objects.requireNonNull(REGISTRARS.get(owner)).accept(registration);
          return registration;
        });
  }
}
