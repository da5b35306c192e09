/** Builds, parses, assembles, disassembles and reflects SPIR-V in pure Java. */
module dev.jspirv.spirv {
  requires static org.jspecify;

  exports dev.jspirv.spirv;
  exports dev.jspirv.spirv.grammar;
  exports dev.jspirv.spirv.reflect;
  exports dev.jspirv.spirv.text;
}
