/** What a device owns: its lock, its memory, and how long each thing may be used. */
@NullMarked
package dev.jspirv.vulkan.internal.resource;

import org.jspecify.annotations.NullMarked;
