/**
 * The rules of Vulkan's SPIR-V environment that several layers need, each stated once: scalar
 * formats, the layout of blocks, and the device features that grant capabilities. The checker and
 * the tests' evaluator do not use them, so that they stay independent oracles.
 */
@NullMarked
package dev.jspirv.spirv.internal.rules;

import org.jspecify.annotations.NullMarked;
