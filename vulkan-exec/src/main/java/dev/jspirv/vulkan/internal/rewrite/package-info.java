/**
 * The passes that change a valid module before a device sees it. Each answers one rule of Vulkan or
 * one fault of a driver, keeps the ids of the original, and goes through the editor of the builder.
 * Nothing here is native.
 */
@NullMarked
package dev.jspirv.vulkan.internal.rewrite;

import org.jspecify.annotations.NullMarked;
