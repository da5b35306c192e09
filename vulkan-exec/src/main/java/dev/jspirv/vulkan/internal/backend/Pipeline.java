package dev.jspirv.vulkan.internal.backend;

/** A compute entry point, specialized and ready to dispatch. */
public interface Pipeline {
  void close();
}
