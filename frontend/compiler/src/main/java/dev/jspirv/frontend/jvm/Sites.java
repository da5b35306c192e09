package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.Int3;
import java.util.List;
import java.util.stream.Stream;

/** Finds the kernel's own frames in a stack. */
final class Sites {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private Sites() {}

  /** Returns the offset of the call in each frame of the running kernel, outermost first. */
  static int[] position() {
    List<StackWalker.StackFrame> frames =
        WALKER.walk(
            stack ->
                stack
                    .dropWhile(
                        frame ->
                            frame.getDeclaringClass() == Sites.class
                                || frame.getDeclaringClass() == Fiber.class)
                    .takeWhile(frame -> frame.getDeclaringClass() != KernelCall.class)
                    .toList());
    return frames.reversed().stream().mapToInt(StackWalker.StackFrame::getByteCodeIndex).toArray();
  }

  /** Returns the innermost line of the user's, and then the calls that led to it, a line each. */
  static List<String> lines(StackTraceElement[] stack) {
    List<String> lines =
        Stream.of(stack)
            .takeWhile(frame -> !frame.getClassName().equals(KernelCall.class.getName()))
            .filter(frame -> !isLibrary(frame))
            .map(Sites::line)
            .toList();
    return lines.isEmpty() ? List.of("the kernel") : lines;
  }

  static String show(Int3 vector) {
    return "(" + vector.x() + ", " + vector.y() + ", " + vector.z() + ")";
  }

  private static boolean isLibrary(StackTraceElement frame) {
    String name = frame.getClassName();
    return name.startsWith("java.")
        || name.startsWith("jdk.")
        || name.startsWith("dev.jspirv.kernel.")
        || name.equals(Fiber.class.getName())
        || name.equals(Scheduler.class.getName());
  }

  private static String line(StackTraceElement frame) {
    return frame.getFileName() != null && frame.getLineNumber() > 0
        ? frame.getFileName() + ":" + frame.getLineNumber()
        : frame.getClassName() + "." + frame.getMethodName();
  }
}
