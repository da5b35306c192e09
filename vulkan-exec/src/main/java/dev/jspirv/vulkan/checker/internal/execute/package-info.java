/**
 * Runs the lanes of a subgroup in lock step through decoded blocks. It serves any shader stage: the
 * stage groups the invocations, supplies their inputs and chooses which subgroup runs next.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.execute;

import org.jspecify.annotations.NullMarked;
