/** Lists, NumPy arrays and pictures, to and from the layouts of a module. */
@NullMarked
package dev.jspirv.cli.data;

import org.jspecify.annotations.NullMarked;
