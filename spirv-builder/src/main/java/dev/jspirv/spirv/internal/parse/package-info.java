/** Assembly text to words. Success runs no lambda or string concatenation, for a quick start. */
@NullMarked
package dev.jspirv.spirv.internal.parse;

import org.jspecify.annotations.NullMarked;
