/** A window that shows a device's images, with its keys and its mouse. */
@NullMarked
package dev.jspirv.window;

import org.jspecify.annotations.NullMarked;
