package dev.jspirv.frontend.internal.constants;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
