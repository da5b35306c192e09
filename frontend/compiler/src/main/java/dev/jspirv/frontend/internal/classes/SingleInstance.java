package dev.jspirv.frontend.internal.classes;

import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Recognises the classes that have one object: an {@code object} of Kotlin or Scala, and a
 * singleton of Java.
 */
public final class SingleInstance {
  /**
   * What a case of a Scala enum is if it has no parameters. Cases that share a class differ in
   * their ordinal.
   */
  public static final String SCALA_CASE = "scala/runtime/EnumValue";

  private SingleInstance() {}

  public static boolean holdsFor(ClassInfo type, ClassRepository classes) {
    if (type.field("MODULE$", "L" + type.name() + ";") != null) return true;
    MethodInfo initialiser = type.initialiser();
    if (initialiser == null
        || mayBeCopied(type, classes)
        || type.methods().stream().anyMatch(method -> method.isConstructor() && !method.isPrivate())
        || initialiser.graph().order().stream().anyMatch(block -> block.loop() != null)) {
      return false;
    }
    ClassInfo host = classes.require(type.nestHost());
    long places =
        Stream.concat(Stream.of(host), host.nestMembers().stream().map(classes::require))
            .flatMap(member -> member.methods().stream())
            .mapToLong(method -> placesThatMake(type, method))
            .sum();
    return places == 1 && placesThatMake(type, initialiser) == 1;
  }

  private static boolean mayBeCopied(ClassInfo type, ClassRepository classes) {
    return classes.isSubtype(type.name(), "java/lang/Cloneable")
        || (classes.isSubtype(type.name(), "java/io/Serializable")
            && type.method("readResolve", "()Ljava/lang/Object;") == null);
  }

  /** A reference to a constructor counts twice, since it may be called again and again. */
  private static long placesThatMake(ClassInfo type, MethodInfo method) {
    long places = 0;
    for (int i = 0; i < method.code().size(); i++) {
      AbstractInsnNode instruction = method.code().at(i);
      if (instruction instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.equals(type.name())) places++;
      if (instruction instanceof InvokeDynamicInsnNode site
          && Stream.of(site.bsmArgs)
              .anyMatch(
                  argument ->
                      argument instanceof Handle target
                          && target.getTag() == Opcodes.H_NEWINVOKESPECIAL
                          && target.getOwner().equals(type.name()))) {
        places += 2;
      }
    }
    return places;
  }
}
