package dev.jspirv.frontend.internal.declaration;

import org.objectweb.asm.Type;

/** A parameter of a kernel. */
public record KernelParameter(int index, String name, Type type, Role role) {}
