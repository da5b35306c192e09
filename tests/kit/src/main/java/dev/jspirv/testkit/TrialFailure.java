package dev.jspirv.testkit;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What failed, where, on which inputs, and how to repeat it. The message is made when it is first
 * read, so that the hundreds of failures met while shrinking write no files.
 */
final class TrialFailure extends AssertionError {
  private static final long serialVersionUID = 1L;

  private final transient Target target;
  private final transient List<PassRecord> passes;
  private final transient FailureFiles files;
  private final Throwable failure;
  private @Nullable String message;

  TrialFailure(Target target, List<PassRecord> passes, FailureFiles files, Throwable failure) {
    this.target = target;
    this.passes = List.copyOf(passes);
    this.files = files;
    this.failure = failure;
    // The trace of the fault, and not of the kit, is what leads to the user's line.
    setStackTrace(failure.getStackTrace());
    initCause(failure);
  }

  @Override
  public synchronized String getMessage() {
    if (message == null) message = describe();
    return message;
  }

  private Object writeReplace() {
    return new AssertionError(getMessage(), failure);
  }

  private String describe() {
    String cause = failure.getMessage() == null ? failure.toString() : failure.getMessage();
    StringBuilder text = new StringBuilder("failed on ").append(target).append('\n').append(cause);
    for (PassRecord pass : passes) {
      text.append("\ninputs of ").append(pass.name()).append(':');
      pass.arguments()
          .forEach((name, value) -> text.append("\n  " + name + " = " + AnyArray.show(value)));
      try {
        String command = new Reproduction(pass, files).command(target);
        text.append("\nto repeat it:\n  ").append(command);
      } catch (IOException | RuntimeException e) {
        text.append("\ncannot write a command that repeats it: ").append(e);
      }
    }
    return text.toString();
  }
}
