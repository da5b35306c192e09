package dev.jspirv.spirv;

import java.util.Objects;

/**
 * The two stages of a graphics pipeline.
 *
 * @param vertex a module with a vertex entry point
 * @param fragment a module with a fragment entry point; it may be the same one
 */
public record ShaderPair(SpirvSource vertex, SpirvSource fragment) {
  /** Refuses null. */
  public ShaderPair {
    Objects.requireNonNull(vertex, "vertex");
    Objects.requireNonNull(fragment, "fragment");
  }
}
