package dev.jspirv.vulkan.internal.backend;

/** An entry point, specialized and ready to run. */
public interface Pipeline {
  Stage stage();

  void close();
}
