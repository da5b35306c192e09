package dev.jspirv.spirv.internal;

/** Where an instruction belongs in a module, and what it does to the structure around it. */
public enum Placement {
  CAPABILITY,
  EXTENSION,
  IMPORT,
  MEMORY_MODEL,
  SAMPLER_MODE,
  ENTRY_POINT,
  EXECUTION_MODE,
  SOURCE,
  NAME,
  PROCESS,
  ALIASING,
  ANNOTATION,
  TYPE,
  CONSTANT,
  SPEC_CONSTANT,
  GLOBAL,
  VARIABLE,
  UNDEFINED,
  LINE,
  EXTENDED,
  FUNCTION,
  PARAMETER,
  LABEL,
  BODY,
  MERGE,
  TERMINATOR,
  FUNCTION_END,
  GRAPH_ENTRY_POINT,
  GRAPH,
  GRAPH_END;

  public boolean isConstant() {
    return this == CONSTANT || this == SPEC_CONSTANT;
  }
}
