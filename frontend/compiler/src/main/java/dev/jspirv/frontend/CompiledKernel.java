package dev.jspirv.frontend;

import dev.jspirv.ir.Lowered;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.Set;

/** A kernel as SPIR-V. The runtime, the validator and the test kit take it as it is. */
public final class CompiledKernel implements Compilation, SpirvSource {
  private final KernelMethod method;
  private final Lowered lowered;

  CompiledKernel(KernelMethod method, Lowered lowered) {
    this.method = method;
    this.lowered = lowered;
  }

  @Override
  public KernelMethod method() {
    return method;
  }

  @Override
  public SpirvModule module() {
    return lowered.module();
  }

  /** The kernel's name, as in {@code Example.total}; with {@code .spv}, the name of its file. */
  public String name() {
    return method.toString();
  }

  /** A copy of the module's words. */
  public int[] words() {
    return module().words();
  }

  /** The bindings, push constants and workgroup size. */
  public Reflection reflection() {
    return Reflection.of(this);
  }

  /** What a device needs, beyond its Vulkan version, to run this kernel. */
  public Set<DeviceFeature> features() {
    return DeviceFeature.neededBy(this);
  }

  @Override
  public String toString() {
    return name();
  }
}
