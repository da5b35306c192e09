/** Validates and runs SPIR-V compute modules, on Vulkan or on a checker that finds races. */
@SuppressWarnings("module") // The modules that it names are built after it.
module dev.jspirv.vulkan {
  requires static org.jspecify;
  requires transitive dev.jspirv.spirv;
  requires dev.jspirv.natives;
  requires org.lwjgl.shaderc;
  requires org.lwjgl.spvc;
  requires org.lwjgl.vma;
  requires org.lwjgl.vulkan;

  exports dev.jspirv.vulkan;
  exports dev.jspirv.vulkan.checker;
  exports dev.jspirv.vulkan.internal.admit to
      dev.jspirv.cli,
      dev.jspirv.testkit;
  exports dev.jspirv.vulkan.internal.marshal to
      dev.jspirv.cli,
      dev.jspirv.kernels,
      dev.jspirv.testkit;
  exports dev.jspirv.vulkan.internal.backend to
      dev.jspirv.kernels;
  exports dev.jspirv.vulkan.internal.access to
      dev.jspirv.kernels;
  exports dev.jspirv.vulkan.internal.tools to
      dev.jspirv.cli;
}
