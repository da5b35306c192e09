/**
 * Checks modules against a device and arguments against a module. What passes is safe to give to a
 * backend.
 */
@NullMarked
package dev.jspirv.vulkan.internal.admit;

import org.jspecify.annotations.NullMarked;
