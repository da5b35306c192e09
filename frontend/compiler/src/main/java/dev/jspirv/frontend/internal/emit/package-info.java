/**
 * Emits Java's arithmetic, comparisons, control flow and faults as IR, and holds the state of a
 * module, a function and a stage.
 */
@NullMarked
package dev.jspirv.frontend.internal.emit;

import org.jspecify.annotations.NullMarked;
