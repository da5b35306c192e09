/**
 * What the kernel compiler, the runtime, the test kit and the command line agree on about a module,
 * beyond what SPIR-V says. It is exported to those alone.
 */
@NullMarked
package dev.jspirv.spirv.internal.host;

import org.jspecify.annotations.NullMarked;
