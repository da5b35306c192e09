/**
 * The kernel ABI: what a module and the host that runs it agree on, beyond what SPIR-V says.
 * docs/abi.md is its specification. The compiler writes it; the runtime, the test kit and the
 * command line read it.
 */
@NullMarked
package dev.jspirv.spirv.internal.abi;

import org.jspecify.annotations.NullMarked;
