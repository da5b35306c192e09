package dev.jspirv.vulkan.checker.internal.program;

import java.util.function.Supplier;

/**
 * Why a value is undefined. As in MemorySanitizer (Stepanov and Serebryany, CGO 2015), the origin
 * is copied along with the value, and is reported only if the value is observed.
 */
public sealed interface UndefinedOrigin {
  InstructionSite site();

  /** The specification leaves the result open; {@code what} is a noun phrase for it. */
  record Unspecified(InstructionSite site, String what) implements UndefinedOrigin {}

  /** An {@code OpUndef}, which is what compilers make of a variable with no value. */
  record Absent(InstructionSite site) implements UndefinedOrigin {}

  /** Memory or a variable that was never written. */
  record Unwritten(InstructionSite site, ModuleVariable variable, long distance)
      implements UndefinedOrigin {}

  /** A pointer that has left its array. Only using it is a fault. */
  record Outside(InstructionSite site, String variable, long index, Supplier<String> summary)
      implements UndefinedOrigin {}
}
