/** The checker's speed beside Oclgrind's, and how its time and memory grow. */
@NullMarked
package dev.jspirv.bench.checker;

import org.jspecify.annotations.NullMarked;
