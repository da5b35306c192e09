package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Finds the value of a static final field, by whichever way disturbs its class least. */
public final class StaticValues {
  /** The most elements in a table or a local array. */
  public static final int MAX_TABLE_LENGTH = 65_532;

  private final ClassRepository classes;
  private final ClassLoader loader;
  private final boolean live;
  private final Initialisers initialisers;

  /** Set {@code live} if the loader's classes are those that the program is using. */
  public StaticValues(ClassRepository classes, ClassLoader loader, boolean live) {
    this.classes = classes;
    this.loader = loader;
    this.live = live;
    this.initialisers = new Initialisers(classes);
  }

  /** These values, with the classes of bound arguments that come from other loaders too. */
  public StaticValues including(Iterable<Object> bound) {
    return BoundLoader.covering(loader, bound)
        .map(wider -> new StaticValues(new ClassRepository(wider), wider, live))
        .orElse(this);
  }

  public Linker linker() {
    return initialisers.linker();
  }

  public ClassRepository classes() {
    return classes;
  }

  public static Known tooLong(int length) {
    return new Known.Unknown(
        "it has " + length + " elements, and the limit is " + MAX_TABLE_LENGTH);
  }

  /**
   * The value of a field as the methods of some classes see it. The JVM would have initialised
   * those classes by then, and one of them may fill the table of another.
   */
  public Known valueOf(FieldInfo field, List<ClassInfo> users) {
    Known value = valueOf(field);
    if (ClassRepository.isJdk(field.owner().name())
        || (field.node().access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) != 0
        || value.reachable().stream().noneMatch(Known.Array.class::isInstance)) {
      return value;
    }
    List<ClassInfo> fillers =
        users.stream()
            .filter(
                user -> user != field.owner() && Footprint.initialiserUses(user, field, classes))
            .toList();
    return fillers.isEmpty() ? value : reflect(field, fillers);
  }

  private Known valueOf(FieldInfo field) {
    ClassInfo owner = field.owner();
    boolean generated = (field.node().access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) != 0;
    // A class that compiles a kernel in its own initialiser has not yet set its later fields.
    if (field.node().value != null
        || ClassRepository.isJdk(owner.name())
        || isInitialising(owner)) {
      return evaluate(field);
    }
    boolean reflectFirst = live && !generated;
    Known first = reflectFirst ? reflect(field) : evaluate(field);
    if (first.isComplete()) return first;
    Known second = reflectFirst ? evaluate(field) : reflect(field);
    return second.isComplete() || first instanceof Known.Unknown ? second : first;
  }

  /**
   * The result of a method without parameters that a compiler generated, such as a switch's table.
   */
  public Known resultOf(MethodInfo method) {
    synchronized (initialisers) {
      return initialisers.resultOf(method, List.of());
    }
  }

  /** A copy of a live object. */
  public Known snapshot(Object value) {
    return new Snapshot(classes).of(value, false, 0);
  }

  private Known evaluate(FieldInfo field) {
    synchronized (initialisers) {
      return initialisers.valueOf(field);
    }
  }

  private boolean isInitialising(ClassInfo type) {
    return live
        && StackWalker.getInstance()
            .walk(
                frames ->
                    frames.anyMatch(
                        frame ->
                            frame.getMethodName().equals("<clinit>")
                                && frame.getClassName().equals(type.binaryName())));
  }

  private Known reflect(FieldInfo field) {
    return reflect(field, List.of());
  }

  private Known reflect(FieldInfo field, List<ClassInfo> initialisedFirst) {
    try {
      for (ClassInfo type : initialisedFirst) Class.forName(type.binaryName(), true, loader);
      Class<?> owner = Class.forName(field.owner().binaryName(), false, loader);
      return new Snapshot(classes).read(owner.getDeclaredField(field.node().name), null, 0);
    } catch (ExceptionInInitializerError e) {
      return new Known.Unknown("its class's static initialiser threw " + e.getCause());
    } catch (ReflectiveOperationException | LinkageError | AssertionError e) {
      return new Known.Unknown("its class cannot be initialised: " + e);
    }
  }
}
