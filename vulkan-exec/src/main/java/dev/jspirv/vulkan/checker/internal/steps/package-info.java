/**
 * What each operation does to the lanes of a subgroup. No step allocates unless it finds a fault.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.steps;

import org.jspecify.annotations.NullMarked;
