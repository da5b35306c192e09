package dev.jspirv.spirv.internal;

/**
 * What parsing found in a plain module: one whose every word the grammar explains, and by nothing
 * but what stands above that word. Such a module can be printed without another look.
 */
public record Plain(Definitions definitions, Kinds kinds) {}
