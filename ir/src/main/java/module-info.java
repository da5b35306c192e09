/** A typed compiler backend that lowers to valid SPIR-V for Vulkan. */
module dev.jspirv.ir {
  requires static org.jspecify;
  requires transitive dev.jspirv.spirv;

  exports dev.jspirv.ir;
}
