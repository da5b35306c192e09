package dev.jspirv.vulkan.internal.backend;

/** An entry point, specialized and ready to run. */
public interface Pipeline {
  /** For a draw, the first. */
  ShaderStage stage();

  void close();
}
