package dev.jspirv.frontend.internal.link;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * The class that {@link LambdaMetafactory} would spin for a lambda or a method reference.
 *
 * @param interfaces the functional interface, then any markers
 * @param name the one method that the class declares; empty if it is {@linkplain #adaptedTo
 *     adapted}
 * @param descriptors those of that method and of its bridges
 * @param instantiated its descriptor with type arguments filled in, to which it casts
 * @param target what it calls
 */
public record LambdaClass(
    List<String> interfaces,
    String name,
    Set<String> descriptors,
    String instantiated,
    Handle target) {
  /** The class whose bootstrap methods make lambdas. */
  public static final String FACTORY = "java/lang/invoke/LambdaMetafactory";

  /** Reads the static arguments of {@code metafactory} or {@code altMetafactory}. */
  public static LambdaClass of(InvokeDynamicInsnNode site) {
    Object[] given = site.bsmArgs;
    List<String> interfaces =
        new ArrayList<>(List.of(Type.getReturnType(site.desc).getInternalName()));
    Set<String> descriptors = new HashSet<>(Set.of(((Type) given[0]).getDescriptor()));
    int flags = given.length > 3 ? (Integer) given[3] : 0;
    int next = 4;
    if ((flags & LambdaMetafactory.FLAG_MARKERS) != 0) {
      for (int left = (Integer) given[next++]; left > 0; left--) {
        interfaces.add(((Type) given[next++]).getInternalName());
      }
    }
    if ((flags & LambdaMetafactory.FLAG_BRIDGES) != 0) {
      for (int left = (Integer) given[next++]; left > 0; left--) {
        descriptors.add(((Type) given[next++]).getDescriptor());
      }
    }
    if ((flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0) interfaces.add("java/io/Serializable");
    return new LambdaClass(
        interfaces, site.name, descriptors, ((Type) given[2]).getDescriptor(), (Handle) given[1]);
  }

  /** The same target behind another interface, as when {@code bind} is given {@code MyOps::gcd}. */
  public LambdaClass adaptedTo(String functionalInterface) {
    return new LambdaClass(List.of(functionalInterface), "", Set.of(), "()V", target);
  }

  public boolean isAdapted() {
    return name.isEmpty();
  }

  public boolean isSubtypeOf(String type, ClassRepository classes) {
    return interfaces.stream().anyMatch(own -> classes.isSubtype(own, type));
  }

  boolean declares(MethodInfo method) {
    return name.equals(method.name()) && descriptors.contains(method.descriptor());
  }
}
