package dev.jspirv.frontend.jvm;

import org.jspecify.annotations.Nullable;

/**
 * A kernel failed on the JVM. The message starts with the file and line. If the kernel threw, what
 * it threw is the cause; a divergent barrier has no cause.
 */
public final class JvmKernelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  JvmKernelException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
