package dev.jspirv.ir.internal.tree;

import java.util.List;

/** The callee, and for each of its parameters how many arguments of the node go to it. */
public record Call(Routine callee, List<Integer> spans) {}
