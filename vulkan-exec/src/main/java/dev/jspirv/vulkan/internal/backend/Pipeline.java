package dev.jspirv.vulkan.internal.backend;

/** An entry point, specialized and ready to run. */
public interface Pipeline {
  ShaderStage stage();

  void close();
}
