/** Builds, parses, assembles, disassembles and reflects SPIR-V in pure Java. */
@SuppressWarnings("module") // The modules that it names are built after it.
module dev.jspirv.spirv {
  requires static org.jspecify;

  exports dev.jspirv.spirv;
  exports dev.jspirv.spirv.grammar;
  exports dev.jspirv.spirv.reflect;
  exports dev.jspirv.spirv.text;
  exports dev.jspirv.spirv.view;
  exports dev.jspirv.spirv.internal.abi to
      dev.jspirv.cli,
      dev.jspirv.frontend,
      dev.jspirv.ir,
      dev.jspirv.kernels,
      dev.jspirv.testkit,
      dev.jspirv.vulkan;
  exports dev.jspirv.spirv.internal.rewrite to
      dev.jspirv.ir,
      dev.jspirv.vulkan;
  exports dev.jspirv.spirv.internal.rules to
      dev.jspirv.cli,
      dev.jspirv.frontend,
      dev.jspirv.ir,
      dev.jspirv.testkit,
      dev.jspirv.vulkan;
}
