package dev.jspirv.testkit;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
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

  private static final ClassValue<Map<Optional<String>, ShaderPair>> SHADERS =
      new ClassValue<>() {
        @Override
        protected Map<Optional<String>, ShaderPair> computeValue(Class<?> owner) {
          return new ConcurrentHashMap<>();
        }
      };

  private static final KernelCompiler WITH_LINES = new KernelCompiler().withDebugInfo(true);

  private final Target target;
  private final Map<ShaderPair, DrawProgram> drawPrograms;
  private final Optional<Device> device;
  private final List<PassRecord> passes;
  private final List<AutoCloseable> owned = new ArrayList<>();

  Trial(
      Target target,
      Optional<Device> device,
      List<PassRecord> passes,
      Map<ShaderPair, DrawProgram> drawPrograms) {
    this.drawPrograms = drawPrograms;
    this.target = target;
    this.device = device;
    this.passes = passes;
  }

  /** A pass of a Java kernel, which is compiled once, with its lines. */
  public Pass pass(Class<?> owner, String kernel) {
    return pass(
        COMPILED.get(owner).computeIfAbsent(kernel, name -> WITH_LINES.compile(owner, name)));
  }

  /**
   * A pass of a compiled kernel, a lowered IR module or a module read from a {@code .spv} file.
   * Make it once, outside the property: each new one is validated and compiled for every device.
   */
  public Pass pass(SpirvSource module) {
    return new Pass(this, PassRecord.of(module));
  }

  /**
   * The one fragment shader of a class and its vertex shader, which are compiled once, with their
   * lines. Start a draw of the program, and give that to {@link #draw}. Do not close it.
   *
   * {@snippet :
   * Picture drawn = trial.draw(64, 64, trial.shaders(Quads.class).vertices(6).attributes(trial.upload(corners)));
   * }
   *
   * @throws IllegalStateException on the JVM, which does not draw: call a shader as a method there
   */
  public DrawProgram shaders(Class<?> owner) {
    return shaders(
        SHADERS
            .get(owner)
            .computeIfAbsent(Optional.empty(), unused -> WITH_LINES.compileShaders(owner)));
  }

  /** Like {@link #shaders(Class)}, for the fragment shader of this name. */
  public DrawProgram shaders(Class<?> owner, String fragmentShader) {
    return shaders(
        SHADERS
            .get(owner)
            .computeIfAbsent(
                Optional.of(fragmentShader),
                unused -> WITH_LINES.compileShaders(owner, fragmentShader)));
  }

  /** Like {@link #shaders(Class)}, for any two modules. Make them once, outside the property. */
  public DrawProgram shaders(ShaderPair stages) {
    return drawPrograms.computeIfAbsent(stages, device()::drawProgram);
  }

  /** A buffer for attributes or an argument, which is closed when this trial ends. */
  public <R extends Record> DeviceRecords<R> upload(R[] values) {
    return own(device().upload(values));
  }

  /** Like {@link #upload(Record[])}, for floats. */
  public DeviceFloats upload(float[] values) {
    return own(device().upload(values));
  }

  /** Like {@link #upload(Record[])}, for ints, such as indices. */
  public DeviceInts upload(int[] values) {
    return own(device().upload(values));
  }

  /** Like {@link #upload(Record[])}, for an rgba8 texture. */
  public DeviceImage upload(Picture picture) {
    return own(device().image(TexelFormat.RGBA8, picture.width(), picture.height()))
        .writeArgb(picture.argb());
  }

  /** Runs a draw, which has all its arguments, into a transparent black picture. */
  public Picture draw(int width, int height, Draw draw) {
    try (DeviceImage picture = device().image(TexelFormat.RGBA8, width, height)) {
      draw.into(picture).run();
      return Picture.of(picture);
    }
  }

  /** Like {@link #draw}, with a depth target of floats, which starts at the far plane. */
  public Picture drawWithDepth(int width, int height, Draw draw) {
    try (DeviceImage picture = device().image(TexelFormat.RGBA8, width, height);
        DeviceImage depth = device().image(TexelFormat.D32F, width, height)) {
      draw.into(picture, depth).run();
      return Picture.of(picture);
    }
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

  /** Runs loops on the target; on the JVM, one iteration after another. */
  public Parallel parallel() {
    return device.map(Parallel::on).orElseGet(Parallel::sequential);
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
