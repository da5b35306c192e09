/** What a module needs from its host: entry points, bindings, layouts and device features. */
@NullMarked
package dev.jspirv.spirv.reflect;

import org.jspecify.annotations.NullMarked;
