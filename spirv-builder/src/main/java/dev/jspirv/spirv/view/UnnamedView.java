package dev.jspirv.spirv.view;

import dev.jspirv.spirv.Instruction;

/** Stands for an instruction that has no view of its own. */
record UnnamedView(Instruction instruction) implements View {}
