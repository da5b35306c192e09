/** Rewrites of a module that both the IR's lowering and the runtime apply. */
@NullMarked
package dev.jspirv.spirv.internal.rewrite;

import org.jspecify.annotations.NullMarked;
