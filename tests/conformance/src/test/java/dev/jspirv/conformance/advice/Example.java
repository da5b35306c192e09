package dev.jspirv.conformance.advice;

/** The source of a class {@code Example}, in a package of its own. */
record Example(String packageName, String members) {
  private static final String LOOP = "static void run(dev.jspirv.kernels.Parallel gpu, int[] v) { ";

  /** Whether it runs loops on {@code gpu}, in place of having a kernel. */
  boolean isLoop() {
    return members.startsWith(LOOP);
  }

  String className() {
    return packageName + ".Example";
  }

  /** Text with no kernel in it is the body of one. The shared members follow it. */
  static Example of(String packageName, String text, String shared) {
    boolean isBody = !(text + shared).contains("@Kernel") && !hasShaders(text + shared);
    return new Example(
        packageName,
        (isBody
                ? (text.contains("gpu.") ? LOOP : "@Kernel static void run(int[] v) { ")
                    + text
                    + "\n}"
                : text)
            + "\n"
            + shared);
  }

  /** The members start on line 1. */
  private static boolean hasShaders(String members) {
    return members.contains("@VertexShader") || members.contains("@FragmentShader");
  }

  boolean hasShaders() {
    return hasShaders(members);
  }

  String source() {
    return "package %s; import dev.jspirv.kernel.*; import dev.jspirv.shader.*; import dev.jspirv.spirv.TexelFormat;"
            .formatted(packageName)
        + " import java.util.*; import java.util.function.*; class Example { "
        + members
        + "\n}";
  }

  int refusedLine() {
    return (int) members.substring(0, members.indexOf("// refused") + 1).lines().count();
  }

  boolean isComparable() {
    return !members.contains("// No comparison:");
  }
}
