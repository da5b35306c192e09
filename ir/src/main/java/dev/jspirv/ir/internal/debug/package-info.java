/** Writes NonSemantic.Shader.DebugInfo.100, for source-level debuggers. */
@NullMarked
package dev.jspirv.ir.internal.debug;

import org.jspecify.annotations.NullMarked;
