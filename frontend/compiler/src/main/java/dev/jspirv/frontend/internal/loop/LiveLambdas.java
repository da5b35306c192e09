package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.Lambdas;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Finds the method behind a lambda that exists already. */
final class LiveLambdas {
  private LiveLambdas() {}

  /** The class in whose code the lambda was written, by its internal name. */
  static String hostOf(Object lambda) {
    String name = lambda.getClass().getName();
    return name.substring(0, name.lastIndexOf("$$Lambda")).replace('.', '/');
  }

  /** What it captured, in order. */
  static List<Field> fieldsOf(Object lambda) {
    return Stream.of(lambda.getClass().getDeclaredFields())
        .filter(field -> field.getName().startsWith("arg$"))
        .sorted(
            Comparator.comparingInt(
                field -> Integer.parseInt(field.getName().substring("arg$".length()))))
        .toList();
  }

  /**
   * A serializable lambda tells its method. Any other is known if only one place in its class makes
   * lambdas of its interface with such captures.
   */
  static LambdaClass classOf(Object lambda, ClassRepository classes, String name) {
    Optional<SerializedLambda> form = Lambdas.describe(lambda);
    if (form.isPresent()) return Lambdas.classOf(lambda, form.get());
    List<Type> captured =
        fieldsOf(lambda).stream().map(field -> Type.getType(field.getType())).toList();
    Set<String> interfaces =
        Stream.of(lambda.getClass().getInterfaces())
            .map(Type::getInternalName)
            .collect(Collectors.toSet());
    Set<LambdaClass> candidates = new HashSet<>();
    for (MethodInfo method : classes.require(hostOf(lambda)).methods()) {
      for (int i = 0; i < method.code().size(); i++) {
        if (method.code().at(i) instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().equals(LambdaClass.FACTORY)
            && List.of(Type.getArgumentTypes(site.desc)).equals(captured)
            && interfaces.equals(Set.copyOf(LambdaClass.of(site).interfaces()))) {
          candidates.add(LambdaClass.of(site));
        }
      }
    }
    if (candidates.size() == 1) return candidates.iterator().next();
    throw new Unsupported(
        name
            + " is a lambda that is not Serializable, and "
            + ClassInfo.shortName(hostOf(lambda))
            + " has "
            + candidates.size()
            + " like it, so its code cannot be found",
        Remedy.AMBIGUOUS_LAMBDA);
  }
}
