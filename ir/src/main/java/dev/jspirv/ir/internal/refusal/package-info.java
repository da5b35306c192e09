/** How the IR refuses a program, and the limits past which it does. */
@NullMarked
package dev.jspirv.ir.internal.refusal;

import org.jspecify.annotations.NullMarked;
