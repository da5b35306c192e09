package dev.jspirv.frontend.internal.classes;

import org.objectweb.asm.tree.FieldNode;

/** A field, with the class that declares it. */
public record FieldInfo(ClassInfo owner, FieldNode node) {}
