/**
 * Objects and arrays with no heap: scalar replacement, as in partial escape analysis (Stadler,
 * Würthinger and Mössenböck, CGO 2014), except that an object that escapes is refused.
 */
@NullMarked
package dev.jspirv.frontend.internal.heap;

import org.jspecify.annotations.NullMarked;
