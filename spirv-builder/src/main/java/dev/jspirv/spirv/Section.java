package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Placement;

/** The parts of a module's logical layout, in their order. */
public enum Section {
  /** OpCapability. */
  CAPABILITIES,
  /** OpExtension. */
  EXTENSIONS,
  /** OpExtInstImport. */
  IMPORTS,
  /** OpMemoryModel. */
  MEMORY_MODEL,
  /** OpSamplerImageAddressingModeNV. */
  SAMPLER_ADDRESSING,
  /** OpEntryPoint. */
  ENTRY_POINTS,
  /** OpExecutionMode and OpExecutionModeId. */
  EXECUTION_MODES,
  /** OpString and the OpSource family. */
  DEBUG_SOURCES,
  /** OpName and OpMemberName. */
  DEBUG_NAMES,
  /** OpModuleProcessed. */
  DEBUG_PROCESSES,
  /** Decorations, and the alias scopes that they may name. */
  ANNOTATIONS,
  /** Types, constants and global variables. */
  GLOBALS,
  /** Functions, from each OpFunction to its OpFunctionEnd. */
  FUNCTIONS,
  /** The graphs of SPV_ARM_graph, and their entry points. */
  GRAPHS;

  /** The section of an instruction that stands outside any function or graph. */
  static Section of(Placement placement) {
    return switch (placement) {
      case CAPABILITY -> CAPABILITIES;
      case EXTENSION -> EXTENSIONS;
      case IMPORT -> IMPORTS;
      case MEMORY_MODEL -> MEMORY_MODEL;
      case SAMPLER_MODE -> SAMPLER_ADDRESSING;
      case ENTRY_POINT -> ENTRY_POINTS;
      case EXECUTION_MODE -> EXECUTION_MODES;
      case SOURCE -> DEBUG_SOURCES;
      case NAME -> DEBUG_NAMES;
      case PROCESS -> DEBUG_PROCESSES;
      case ALIASING, ANNOTATION -> ANNOTATIONS;
      case TYPE, CONSTANT, SPEC_CONSTANT, GLOBAL, VARIABLE, UNDEFINED, LINE, EXTENDED -> GLOBALS;
      case FUNCTION, PARAMETER, LABEL, BODY, MERGE, TERMINATOR, FUNCTION_END -> FUNCTIONS;
      case GRAPH_ENTRY_POINT, GRAPH, GRAPH_END -> GRAPHS;
    };
  }
}
