package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import org.jspecify.annotations.Nullable;

/** A rule for the types of an operation's operands and result. Many rows share each rule. */
sealed interface Typing
    permits ValueTyping, MemoryTyping, ImageTyping, SampleTyping, SubgroupTyping {
  /** The type of the result, or null if there is none. Refuses operands that do not fit. */
  @Nullable Type result(OperandTypes operands);
}
