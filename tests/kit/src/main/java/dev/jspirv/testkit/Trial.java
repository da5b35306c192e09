package dev.jspirv.testkit;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.vulkan.Device;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One run of a property's body on one target. For a sequence, run one {@link Pass} after another.
 */
public final class Trial {
  private static final ClassValue<Map<String, CompiledKernel>> COMPILED =
      new ClassValue<>() {
        @Override
        protected Map<String, CompiledKernel> computeValue(Class<?> owner) {
          return new ConcurrentHashMap<>();
        }
      };

  private final Target target;
  private final Optional<Device> device;
  private final List<PassRecord> passes;
  private final List<AutoCloseable> owned = new ArrayList<>();

  Trial(Target target, Optional<Device> device, List<PassRecord> passes) {
    this.target = target;
    this.device = device;
    this.passes = passes;
  }

  /** A pass of a Java kernel, which is compiled once, with its lines. */
  public Pass pass(Class<?> owner, String kernel) {
    return pass(
        COMPILED
            .get(owner)
            .computeIfAbsent(
                kernel, name -> new KernelCompiler().withDebugInfo(true).compile(owner, name)));
  }

  /**
   * A pass of a compiled kernel, a lowered IR module or a module read from a {@code .spv} file.
   * Make it once, outside the property: each new one is validated and compiled for every device.
   */
  public Pass pass(SpirvSource module) {
    return new Pass(this, PassRecord.of(module));
  }

  /**
   * The device, for code that takes one, such as a library or a recorded sequence. A failure's
   * commands repeat passes alone, and not what is done here. Do not close it.
   *
   * @throws IllegalStateException on the JVM, which is no device
   */
  public Device device() {
    return device.orElseThrow(() -> new IllegalStateException("a trial on the JVM has no device"));
  }

  /** Returns a buffer, an image or a sequence, and closes it when this trial ends. */
  public <T extends AutoCloseable> T own(T resource) {
    owned.add(resource);
    return resource;
  }

  Outputs run(PassRecord pass) {
    passes.add(pass);
    return new Outputs(
        pass, device.isPresent() ? OnDevice.run(pass, device.get()) : OnJvm.run(pass));
  }

  void closeOwned() {
    Closing.all(owned);
  }

  /** The target, such as {@code the checker (subgroup size 4, schedule reversed, seed 0)}. */
  @Override
  public String toString() {
    return target.toString();
  }
}
