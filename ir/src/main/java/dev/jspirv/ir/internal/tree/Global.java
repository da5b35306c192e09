package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import org.jspecify.annotations.Nullable;

/**
 * What a module-level variable is, beyond its name and type.
 *
 * @param layout present exactly for memory that the host sees
 * @param viewed the buffer whose memory this one shares
 * @param extra the initial value of a private variable, or the specialised length of a workgroup
 *     array
 */
public record Global(
    Storage storage,
    @Nullable Slot binding,
    @Nullable Layout layout,
    @Nullable BuiltIn builtIn,
    @Nullable Node viewed,
    @Nullable Node extra) {}
