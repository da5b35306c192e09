package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.DeviceInfoRecord;
import dev.jspirv.vulkan.internal.backend.DeviceLimitsRecord;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The checker, as a device. */
public final class CheckerBackend implements Backend {
  /** Those of a desktop GPU, so that a kernel that is too large for one is refused here too. */
  private static final DeviceLimits LIMITS =
      new DeviceLimitsRecord(
          new Extent(Integer.MAX_VALUE, 65_535, 65_535),
          new Extent(1024, 1024, 1024),
          1024,
          64 << 10,
          Integer.MAX_VALUE,
          64 << 10,
          256,
          16,
          16,
          1L << 32,
          Runtime.getRuntime().maxMemory());

  private static final Set<DeviceFeature> LACKING =
      EnumSet.of(
          DeviceFeature.ROBUST_BUFFER_ACCESS,
          DeviceFeature.COMPUTE_DERIVATIVE_GROUP_QUADS,
          DeviceFeature.COMPUTE_DERIVATIVE_GROUP_LINEAR,
          DeviceFeature.SHADER_QUAD_CONTROL,
          DeviceFeature.SHADER_REPLICATED_COMPOSITES,
          DeviceFeature.SHADER_UNTYPED_POINTERS,
          DeviceFeature.SHADER_FMA_FLOAT32,
          DeviceFeature.SHADER_FLOAT8,
          DeviceFeature.SHADER_FLOAT8_COOPERATIVE_MATRIX,
          DeviceFeature.SHADER_SM_BUILTINS,
          DeviceFeature.SHADER_FLOAT16_VECTOR_ATOMICS,
          DeviceFeature.SHADER_RAW_ACCESS_CHAINS,
          DeviceFeature.SHADER_INTEGER_FUNCTIONS2,
          DeviceFeature.FRAGMENT_SHADER_BARYCENTRIC,
          DeviceFeature.FRAGMENT_SHADER_PIXEL_INTERLOCK,
          DeviceFeature.FRAGMENT_SHADER_SAMPLE_INTERLOCK,
          DeviceFeature.SHADER_DENORM_FLUSH_TO_ZERO_FLOAT16,
          DeviceFeature.SHADER_DENORM_FLUSH_TO_ZERO_FLOAT32,
          DeviceFeature.SHADER_DENORM_FLUSH_TO_ZERO_FLOAT64,
          DeviceFeature.SHADER_DEVICE_CLOCK,
          DeviceFeature.SHADER_IMAGE_INT64_ATOMICS,
          DeviceFeature.SHADER_ROUNDING_MODE_RTZ_FLOAT16,
          DeviceFeature.SHADER_ROUNDING_MODE_RTZ_FLOAT32,
          DeviceFeature.SHADER_ROUNDING_MODE_RTZ_FLOAT64,
          DeviceFeature.SHADER_SUBGROUP_CLOCK);

  private final CheckerOptions options;
  private final ModuleVariants.Factory runtime;
  private final DeviceInfo info;
  private final AddressSpace addresses = new AddressSpace();

  /**
   * {@code runtime} prepares modules for {@link Portability#RUNTIME}; otherwise they run as
   * written.
   */
  public CheckerBackend(CheckerOptions options, ModuleVariants.Factory runtime) {
    this.runtime = runtime;
    this.options = options;
    Set<DeviceFeature> features = EnumSet.allOf(DeviceFeature.class);
    features.removeAll(LACKING);
    info =
        new DeviceInfoRecord(
            -1,
            "checker",
            DeviceInfo.Kind.CHECKER,
            "jspirv, " + options,
            TargetEnv.VULKAN_1_3,
            features,
            LIMITS,
            options.subgroupSize(),
            List.of(1, 2, 4, 8, 16, 32, 64),
            CheckerMatrices.SHAPES);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceMemory allocate(long bytes, boolean zeroed) {
    return new HeapMemory(bytes, zeroed, addresses);
  }

  @Override
  public Texture texture(TexelFormat format, ImageShape shape) {
    return new HeapTexture(format, shape);
  }

  @Override
  public Pipeline pipeline(PipelineRequest request) {
    return new CheckedPipeline(request, variants(request), options, addresses);
  }

  @Override
  public Pipeline drawPipeline(List<PipelineRequest> stages) {
    return new CheckedDrawPipeline(stages, this::variants, options, addresses);
  }

  private ModuleVariants variants(PipelineRequest request) {
    return options.portability() == Portability.RUNTIME
        ? runtime.of(request, info)
        : bound -> request.module();
  }

  @Override
  public Recording record(List<Command> commands) {
    return new CheckedRecording(commands, LIMITS);
  }

  @Override
  public void close() {}
}
