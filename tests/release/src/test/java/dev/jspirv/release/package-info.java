/** Tests that use the packaged release from outside, as a user would. */
@NullMarked
package dev.jspirv.release;

import org.jspecify.annotations.NullMarked;
