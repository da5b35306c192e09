/** Optional rewrites, each of which makes a new module. */
@NullMarked
package dev.jspirv.ir.internal.pass;

import org.jspecify.annotations.NullMarked;
