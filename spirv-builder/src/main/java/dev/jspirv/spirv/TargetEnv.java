package dev.jspirv.spirv;

import java.util.Optional;

/** What a module is made for: the values of {@code --target-env}. */
public enum TargetEnv {
  /** {@code vulkan1.0}, with SPIR-V 1.0. */
  VULKAN_1_0("vulkan1.0", 0),
  /** {@code vulkan1.1}, with SPIR-V 1.3. */
  VULKAN_1_1("vulkan1.1", 3),
  /** {@code vulkan1.1spv1.4}, with SPIR-V 1.4. */
  VULKAN_1_1_SPV_1_4("vulkan1.1spv1.4", 4),
  /** {@code vulkan1.2}, with SPIR-V 1.5. */
  VULKAN_1_2("vulkan1.2", 5),
  /** {@code vulkan1.3}, with SPIR-V 1.6. */
  VULKAN_1_3("vulkan1.3", 6),
  /** {@code vulkan1.4}, with SPIR-V 1.6. */
  VULKAN_1_4("vulkan1.4", 6),
  /** {@code spv1.0}, with SPIR-V 1.0. */
  SPV_1_0("spv1.0", 0),
  /** {@code spv1.1}, with SPIR-V 1.1. */
  SPV_1_1("spv1.1", 1),
  /** {@code spv1.2}, with SPIR-V 1.2. */
  SPV_1_2("spv1.2", 2),
  /** {@code spv1.3}, with SPIR-V 1.3. */
  SPV_1_3("spv1.3", 3),
  /** {@code spv1.4}, with SPIR-V 1.4. */
  SPV_1_4("spv1.4", 4),
  /** {@code spv1.5}, with SPIR-V 1.5. */
  SPV_1_5("spv1.5", 5),
  /** {@code spv1.6}, with SPIR-V 1.6. */
  SPV_1_6("spv1.6", 6),
  /** {@code opencl1.2}, with SPIR-V 1.0. */
  OPENCL_1_2("opencl1.2", 0),
  /** {@code opencl1.2embedded}, with SPIR-V 1.0. */
  OPENCL_1_2_EMBEDDED("opencl1.2embedded", 0),
  /** {@code opencl2.0}, with SPIR-V 1.0. */
  OPENCL_2_0("opencl2.0", 0),
  /** {@code opencl2.0embedded}, with SPIR-V 1.0. */
  OPENCL_2_0_EMBEDDED("opencl2.0embedded", 0),
  /** {@code opencl2.1}, with SPIR-V 1.0. */
  OPENCL_2_1("opencl2.1", 0),
  /** {@code opencl2.1embedded}, with SPIR-V 1.0. */
  OPENCL_2_1_EMBEDDED("opencl2.1embedded", 0),
  /** {@code opencl2.2}, with SPIR-V 1.2. */
  OPENCL_2_2("opencl2.2", 2),
  /** {@code opencl2.2embedded}, with SPIR-V 1.2. */
  OPENCL_2_2_EMBEDDED("opencl2.2embedded", 2),
  /** {@code opengl4.0}, with SPIR-V 1.0. */
  OPENGL_4_0("opengl4.0", 0),
  /** {@code opengl4.1}, with SPIR-V 1.0. */
  OPENGL_4_1("opengl4.1", 0),
  /** {@code opengl4.2}, with SPIR-V 1.0. */
  OPENGL_4_2("opengl4.2", 0),
  /** {@code opengl4.3}, with SPIR-V 1.0. */
  OPENGL_4_3("opengl4.3", 0),
  /** {@code opengl4.5}, with SPIR-V 1.0. */
  OPENGL_4_5("opengl4.5", 0);

  private final String spelling;
  private final int spirvMinor;

  TargetEnv(String spelling, int spirvMinor) {
    this.spelling = spelling;
    this.spirvMinor = spirvMinor;
  }

  /** Finds the target that a command line spells this way, such as {@code vulkan1.2}. */
  public static Optional<TargetEnv> fromSpelling(String spelling) {
    for (TargetEnv target : values()) {
      if (target.spelling.equals(spelling)) return Optional.of(target);
    }
    return Optional.empty();
  }

  /** Its name on a command line. */
  public String spelling() {
    return spelling;
  }

  /** The newest version of SPIR-V that it accepts. */
  public Version spirvVersion() {
    return new Version(1, spirvMinor);
  }

  /** The version of Vulkan, if this is a Vulkan target. */
  public Optional<Version> vulkanVersion() {
    if (!spelling.startsWith("vulkan1.")) return Optional.empty();
    return Optional.of(new Version(1, spelling.charAt("vulkan1.".length()) - '0'));
  }

  @Override
  public String toString() {
    return spelling;
  }
}
