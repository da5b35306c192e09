/**
 * A typed compiler backend: describe values, pointers and control flow, and get valid SPIR-V for
 * Vulkan. Start at {@link dev.jspirv.ir.IrModule}.
 *
 * <h2>A tree of regions</h2>
 *
 * <p>SPIR-V demands structured control flow, so the IR holds nothing else. A function is a region:
 * a list of operations that run in order. An {@code if}, a switch, a loop or a labelled block is an
 * operation with regions inside it, and the only jumps are to the end of an enclosing one. A value
 * is visible in its own region and in those inside it, so every use is dominated by its definition.
 * There are no phis: a variable carries a value out of a region. A compiler that has basic blocks
 * hands them to a {@link dev.jspirv.ir.Graph}, which makes the same tree of them.
 *
 * <h2>Values and pointers</h2>
 *
 * <p>A {@link dev.jspirv.ir.Value} never changes. A {@link dev.jspirv.ir.Pointer} is no value at
 * all, but a variable and a list of indices, which each load, store or atomic spells out. So it is
 * always known which memory an operation touches, and decorations such as {@code NonWritable}
 * follow from use. A {@link dev.jspirv.ir.Type} says nothing of layout. Lowering gives it offsets
 * and strides where it lies in memory that the host sees.
 *
 * <h2>When things happen</h2>
 *
 * <p>Each call adds its operation at once, so effects happen once each, in the order of the calls.
 * Each call is also checked at once, against one table that gives every operation its types, its
 * effects and the stages that allow it. A mistake therefore throws from the line that made it.
 * {@link dev.jspirv.ir.IrModule#verify} adds the few rules that need the whole module, chiefly that
 * all invocations reach a barrier together. Its result is immutable: a pass makes a new module, and
 * lowering only reads one. Lowering declares the capabilities that the code needs and no others,
 * and keeps the reason for each.
 */
@NullMarked
package dev.jspirv.ir;

import org.jspecify.annotations.NullMarked;
