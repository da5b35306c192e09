package dev.jspirv.vulkan.checker.internal.machine;

import java.util.function.Supplier;

/** Why a value is undefined. It travels with the value until that is observed or dropped. */
public sealed interface Origin {
  Site site();

  /** The specification leaves the result open; {@code what} is a noun phrase for it. */
  record Unspecified(Site site, String what) implements Origin {}

  /** An {@code OpUndef}, which is what compilers make of a variable with no value. */
  record Absent(Site site) implements Origin {}

  /** Memory or a variable that was never written. */
  record Unwritten(Site site, Variable variable, long distance) implements Origin {}

  /** A pointer that has left its array. Only using it is a fault. */
  record Outside(Site site, String variable, long index, Supplier<String> summary)
      implements Origin {}
}
