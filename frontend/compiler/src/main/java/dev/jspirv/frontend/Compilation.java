package dev.jspirv.frontend;

import java.util.List;

/** What came of compiling a kernel: a {@link CompiledKernel}, or the reasons for refusing it. */
public sealed interface Compilation permits CompiledKernel, Compilation.Refused {
  /** The method that was given to the compiler. */
  KernelMethod method();

  /**
   * A kernel that cannot be compiled.
   *
   * @param method the kernel
   * @param refusals every reason, at least one
   */
  record Refused(KernelMethod method, List<Refusal> refusals) implements Compilation {
    /** Copies the list. */
    public Refused {
      refusals = List.copyOf(refusals);
    }
  }
}
