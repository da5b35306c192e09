/**
 * Property-based testing of kernels: {@link dev.jspirv.testkit.GpuArbitraries} generates inputs,
 * {@link dev.jspirv.testkit.Trials} runs them on the checker and on every Vulkan device, and {@link
 * dev.jspirv.testkit.Compare} judges the results.
 */
@NullMarked
package dev.jspirv.testkit;

import org.jspecify.annotations.NullMarked;
