/**
 * Finds data races by the happens-before relation of the Vulkan memory model. As in FastTrack
 * (Flanagan and Freund, PLDI 2009), shadow memory keeps an epoch for each recent access, and vector
 * clocks are built only where barriers alone do not give the order.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.race;

import org.jspecify.annotations.NullMarked;
