package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.link.LambdaClass;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** Finds the method behind a serializable lambda. */
public final class Lambdas {

  private Lambdas() {}

  /**
   * What a lambda calls and captures. Serialization tells us without reflection, so the lambda's
   * module need not be open; nothing is written.
   */
  public static Optional<SerializedLambda> describe(Object lambda) {
    if (!(lambda instanceof Serializable) || !lambda.getClass().isHidden()) return Optional.empty();
    try (Listener listener = new Listener()) {
      listener.writeObject(lambda);
      return Optional.ofNullable(listener.heard);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot find the method behind " + lambda, e);
    }
  }

  /** The class of a lambda that has been described. */
  public static LambdaClass classOf(Object value, SerializedLambda form) {
    List<String> interfaces =
        Stream.of(value.getClass().getInterfaces()).map(Type::getInternalName).toList();
    String name = form.getFunctionalInterfaceMethodName();
    Set<String> descriptors =
        Stream.of(value.getClass().getDeclaredMethods())
            .filter(method -> method.getName().equals(name))
            .map(Type::getMethodDescriptor)
            .collect(Collectors.toSet());
    Handle target =
        new Handle(
            form.getImplMethodKind(),
            form.getImplClass(),
            form.getImplMethodName(),
            form.getImplMethodSignature(),
            false);
    return new LambdaClass(interfaces, name, descriptors, form.getInstantiatedMethodType(), target);
  }

  private static final class Listener extends ObjectOutputStream {
    private @Nullable SerializedLambda heard;

    Listener() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
      if (object instanceof SerializedLambda form) heard = form;
      return null;
    }
  }
}
