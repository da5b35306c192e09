package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A specialization constant: one that the host sets by {@code id}, or else an operation on the
 * node's arguments.
 */
public record Specialization(int id, Node byDefault, @Nullable Operation operation) {}
