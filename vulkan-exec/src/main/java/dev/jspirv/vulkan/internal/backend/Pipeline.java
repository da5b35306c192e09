package dev.jspirv.vulkan.internal.backend;

import java.util.Map;

/** An entry point, specialized and ready to run. */
public interface Pipeline {
  /** For a draw, the first. */
  ShaderStage stage();

  /** What the driver's compiler says of its code; empty if it says nothing. */
  default Map<String, Number> statistics() {
    return Map.of();
  }

  void close();
}
