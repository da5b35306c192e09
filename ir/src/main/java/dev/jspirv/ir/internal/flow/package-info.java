/** Turns basic blocks into structured control flow, and tidies structured control flow. */
@NullMarked
package dev.jspirv.ir.internal.flow;

import org.jspecify.annotations.NullMarked;
