package dev.jspirv.spirv;

/** Anything that has a SPIR-V module to give: a parsed file, lowered IR or a compiled kernel. */
public interface SpirvSource {
  /** The module. */
  SpirvModule module();
}
