/** Turns the faults and the costs of a run into reports and a profile. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.report;

import org.jspecify.annotations.NullMarked;
