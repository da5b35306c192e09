/** Validates and runs SPIR-V compute modules, on Vulkan or on a checker that finds races. */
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
}
