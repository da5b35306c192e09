package dev.jspirv.ir;

/** How much a module says about the source that it was compiled from. */
public enum DebugLevel {
  /** Only the names of resources, fields, functions and specialization constants. */
  NONE,
  /** Also an OpLine for each location, and the names of locals. */
  LINES,
  /**
   * Also NonSemantic.Shader.DebugInfo.100, with which a debugger such as RenderDoc steps through
   * the source: its text, its functions and their inlined calls, and the values of its local
   * variables. The device needs Vulkan 1.3 or VK_KHR_shader_non_semantic_info.
   */
  FULL
}
