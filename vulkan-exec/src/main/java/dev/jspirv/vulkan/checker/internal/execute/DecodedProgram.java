package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.RegisterPlan;
import dev.jspirv.vulkan.checker.internal.program.Synchronization;
import java.util.List;

/**
 * An entry point, specialized, inlined and decoded for one subgroup size.
 *
 * @param loops how many loops it has
 * @param variables those in memory, by the number that pointers to them hold
 * @param accesses the instructions that access memory, by their numbers
 * @param branches the conditional branches, by their numbers in a profile
 */
public record DecodedProgram(
    List<StepBlock> blocks,
    RegisterPlan registers,
    int loops,
    List<ModuleVariable> variables,
    List<AccessInstruction> accesses,
    List<InstructionSite> branches,
    int subgroupSize,
    Synchronization synchronization) {}
