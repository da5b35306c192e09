package dev.jspirv.kernels.internal.launch;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A kernel with its bound parameters and constants, from which a device's program is made. */
public record KernelVariant(
    Class<?> owner,
    String name,
    boolean checked,
    Map<String, Object> bound,
    Map<String, Class<? extends Record>> elementTypes,
    ProgramOptions options) {
  /** Each operator and each radius has a module of its own, so the cache needs a bound. */
  private static final int MODULES_KEPT = 512;

  private record Key(
      Class<?> owner,
      String name,
      boolean checked,
      Map<String, Object> bound,
      Map<String, Class<? extends Record>> elementTypes) {}

  private static final Map<Key, CompiledKernel> MODULES = new ConcurrentHashMap<>();

  public static KernelVariant of(Class<?> owner, String name) {
    return new KernelVariant(owner, name, false, Map.of(), Map.of(), ProgramOptions.defaults());
  }

  public KernelVariant withChecks() {
    return new KernelVariant(owner, name, true, bound, elementTypes, options);
  }

  public KernelVariant bind(String parameter, Object value) {
    Map<String, Object> more = new HashMap<>(bound);
    more.put(parameter, value);
    return new KernelVariant(owner, name, checked, more, elementTypes, options);
  }

  /** Says what the generic arrays of these names hold. */
  public KernelVariant elements(Class<? extends Record> type, String... parameters) {
    Map<String, Class<? extends Record>> more = new HashMap<>(elementTypes);
    for (String parameter : parameters) more.put(parameter, type);
    return new KernelVariant(owner, name, checked, bound, more, options);
  }

  public KernelVariant constant(String constant, int value) {
    return new KernelVariant(
        owner, name, checked, bound, elementTypes, options.withConstant(constant, value));
  }

  public KernelVariant shape(TileShape shape) {
    return bind("shape", shape).constant("threads", shape.threads());
  }

  /**
   * Gives a shape to a kernel that counts on full subgroups of one size. A device that cannot
   * promise them refuses it.
   */
  public KernelVariant subgroups(TileShape shape) {
    return inSubgroupsOf(shape).bind("shape", shape);
  }

  /** The same for a kernel that has its shape from another parameter. */
  public KernelVariant inSubgroupsOf(TileShape shape) {
    KernelVariant shaped =
        constant("threads", shape.threads()).constant("subgroups", shape.subgroups());
    return new KernelVariant(
        owner,
        name,
        checked,
        shaped.bound,
        elementTypes,
        shaped.options.withSubgroupSize(shape.lanes()).withFullSubgroups());
  }

  public Program on(Device device) {
    if (MODULES.size() > MODULES_KEPT) {
      MODULES.clear();
    }
    CompiledKernel module =
        MODULES.computeIfAbsent(
            new Key(owner, name, checked, bound, elementTypes), key -> compile());
    return device.sharedProgram(module, options.withName(module.name()).withFixedArguments());
  }

  private CompiledKernel compile() {
    KernelCompiler compiler = new KernelCompiler().withChecks(checked);
    for (Map.Entry<String, Object> entry : bound.entrySet()) {
      compiler = compiler.bind(entry.getKey(), entry.getValue());
    }
    for (Map.Entry<String, Class<? extends Record>> entry : elementTypes.entrySet()) {
      compiler = compiler.withElementType(entry.getKey(), entry.getValue());
    }
    return compiler.compile(owner, name);
  }
}
