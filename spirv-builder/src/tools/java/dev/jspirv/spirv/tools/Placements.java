package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Item;

/** Where each instruction belongs. The specification says this in prose, not in the grammar. */
final class Placements {
  private Placements() {}

  /** The name of a constant of Placement. */
  static String of(Item instruction) {
    String name = instruction.name().substring(2);
    return switch (name) {
      case "Capability", "ConditionalCapabilityINTEL" -> "CAPABILITY";
      case "Extension", "ConditionalExtensionINTEL" -> "EXTENSION";
      case "ExtInstImport" -> "IMPORT";
      case "MemoryModel" -> "MEMORY_MODEL";
      case "SamplerImageAddressingModeNV" -> "SAMPLER_MODE";
      case "EntryPoint", "ConditionalEntryPointINTEL" -> "ENTRY_POINT";
      case "ExecutionMode", "ExecutionModeId" -> "EXECUTION_MODE";
      case "String", "Source", "SourceContinued", "SourceExtension" -> "SOURCE";
      case "Name", "MemberName" -> "NAME";
      case "ModuleProcessed" -> "PROCESS";
      case "Line", "NoLine" -> "LINE";
      case "Variable", "UntypedVariableKHR" -> "VARIABLE";
      case "Undef", "PoisonKHR" -> "UNDEFINED";
      case "ExtInst", "ExtInstWithForwardRefsKHR" -> "EXTENDED";
      case "Function" -> "FUNCTION";
      case "FunctionParameter" -> "PARAMETER";
      case "FunctionEnd" -> "FUNCTION_END";
      case "Label" -> "LABEL";
      case "SelectionMerge", "LoopMerge" -> "MERGE";
      case "GraphEntryPointARM" -> "GRAPH_ENTRY_POINT";
      case "GraphARM" -> "GRAPH";
      case "GraphEndARM" -> "GRAPH_END";
      case "TypeForwardPointer", "TypeStructContinuedINTEL" -> "GLOBAL";
      case "AsmTargetINTEL", "AsmINTEL", "GraphConstantARM" -> "GLOBAL";
      case "AliasDomainDeclINTEL", "AliasScopeDeclINTEL", "AliasScopeListDeclINTEL" -> "ALIASING";
      case "ConstantPipeStorage" -> "SPEC_CONSTANT";
      case "Branch",
          "BranchConditional",
          "Switch",
          "Return",
          "ReturnValue",
          "Kill",
          "Unreachable",
          "TerminateInvocation",
          "IgnoreIntersectionKHR",
          "TerminateRayKHR",
          "EmitMeshTasksEXT",
          "AbortKHR" ->
          "TERMINATOR";
      default -> byFamily(name, instruction);
    };
  }

  private static String byFamily(String name, Item instruction) {
    if (instruction.group().equals("Annotation")) return "ANNOTATION";
    if (name.endsWith("ContinuedINTEL") && !instruction.has("IdResult")) {
      return name.contains("Constant") ? "GLOBAL" : "BODY";
    }
    if (name.startsWith("Type")) return "TYPE";
    if (name.startsWith("Constant")) return "CONSTANT";
    return name.startsWith("SpecConstant") ? "SPEC_CONSTANT" : "BODY";
  }
}
