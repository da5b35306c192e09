/**
 * The table of operations, {@link dev.jspirv.ir.internal.table.Operator}, and the types of its
 * columns. It knows types and bits, and nothing of nodes.
 */
@NullMarked
package dev.jspirv.ir.internal.table;

import org.jspecify.annotations.NullMarked;
