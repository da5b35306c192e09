package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Descriptors;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Format;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Image3D;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.IntImage2D;
import dev.jspirv.kernel.IntImage3D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Ordering;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Texture3D;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sampling;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Images of three dimensions, atomics on images, and arrays of images. */
class ImageArrayTest {
  /** Each device with the kernel plain, and the checker with it checked too. */
  private static void onDevices(String kernel, BiConsumer<Device, Program> trial) {
    CompiledKernel plain = Twice.valid(Twice.PLAIN.compile(ImageArrayTest.class, kernel));
    trial.accept(Twice.CHECKER, Twice.CHECKER.sharedProgram(plain));
    trial.accept(
        Twice.CHECKER,
        Twice.CHECKER.sharedProgram(Twice.CHECKED.compile(ImageArrayTest.class, kernel)));
    trial.accept(Twice.driver(), Twice.driver().sharedProgram(plain));
  }

  @Kernel(x = 2, y = 3, z = 4)
  static void fill(Invocation at, @Format(TexelFormat.RGBA32F) Image3D volume, IntImage3D counts) {
    Int3 p = at.globalId();
    volume.store(
        p.x(),
        p.y(),
        p.z(),
        new Float4(p.x(), p.y(), p.z(), volume.depth() * 10 + volume.height()));
    Atomics.texel(counts, 0, p.y() % 2, p.z() % 2).add(p.z());
  }

  @Kernel(x = 8)
  static void probe(
      Invocation at, Texture3D volume, Sampler sampler, IntImage3D counts, float[] out) {
    int i = at.globalId().x();
    Float4 seen =
        volume
            .sample(sampler, new Float3(0.5f, 0.5f, i / 8f))
            .plus(volume.fetch(1, 2, i % volume.depth()));
    Float4.store(out, i, seen.plus(counts.load(0, i & 1, i >> 2).x()));
  }

  @Test
  void volumesAreWrittenSampledAndCounted() {
    Image3D volume = new Image3D(2, 3, 4, TexelFormat.RGBA32F);
    IntImage3D counts = new IntImage3D(1, 2, 2, TexelFormat.R32I);
    float[] expected = new float[32];
    JvmKernel.of(getClass(), "fill").groups(1).run(volume, counts);
    JvmKernel.of(getClass(), "probe")
        .groups(1)
        .run(
            new Texture3D(volume),
            new Sampler(Sampler.Filter.LINEAR, Sampler.Edge.CLAMP),
            counts,
            expected);
    assertThat(Float4.load(expected, 4)).isEqualTo(new Float4(17.5f, 19, 17.5f, 102));
    onDevices(
        "probe",
        (device, probe) -> {
          DeviceImage texels = device.image(TexelFormat.RGBA32F, ImageShape.volume(2, 3, 4));
          DeviceImage counted = device.image(TexelFormat.R32I, ImageShape.volume(1, 2, 2));
          device
              .sharedProgram(Twice.PLAIN.compile(getClass(), "fill"))
              .groups(1)
              .run(texels, counted);
          float[] out = new float[32];
          probe.groups(1).run(texels, Sampling.LINEAR, counted, out);
          assertThat(out).containsExactly(expected, within(0.01f));
        });
  }

  @Kernel(x = 16)
  static void contend(
      Invocation at, IntImage2D signed, @Format(TexelFormat.R32UI) IntImage2D unsigned, int[] out) {
    int i = at.localId().x();
    Atomics.texel(signed, i & 1, 0).min(3 - i);
    Atomics.texel(unsigned, 0, 0).maxUnsigned(3 - i);
    if (Atomics.texel(unsigned, 1, 0).compareExchange(0, -5) == 0) Atomics.add(out, 4, 1);
    at.barrier();
    if (i < 2) out[i] = Atomics.texel(signed, i, 0).ordered(Ordering.ACQUIRE).load();
    if (i < 2) out[2 + i] = unsigned.load(i, 0).x();
  }

  @Test
  void atomicsWorkOnTexels() {
    int[] expected = {-11, -12, -1, -5, 1};
    int[] onJvm = new int[5];
    JvmKernel.of(getClass(), "contend")
        .groups(1)
        .run(
            new IntImage2D(2, 1, TexelFormat.R32I), new IntImage2D(2, 1, TexelFormat.R32UI), onJvm);
    assertThat(onJvm).isEqualTo(expected);
    onDevices(
        "contend",
        (device, contend) -> {
          int[] out = new int[5];
          contend
              .groups(1)
              .run(
                  device.image(TexelFormat.R32I, 2, 1), device.image(TexelFormat.R32UI, 2, 1), out);
          assertThat(out).isEqualTo(expected);
        });
  }

  @Kernel(x = 6)
  static void paint(
      Invocation at,
      @Descriptors(3) @Format(TexelFormat.R32F) Image2D[] images,
      @Descriptors(2) IntImage2D[] counts) {
    int i = at.globalId().x();
    Image2D mine = i == 5 ? images[2] : images[i % images.length];
    mine.store(i / 3, 0, Float4.all(i + 100 * mine.width()));
    Atomics.texel(counts[i & 1], 0, 0).add(i);
  }

  @Kernel(x = 6)
  static void gather(
      Invocation at,
      @Descriptors(3) Texture2D[] textures,
      Sampler sampler,
      @Descriptors(2) IntImage2D[] counts,
      float[] out) {
    int i = at.globalId().x();
    out[i] = textures[i % 3].sample(sampler, 0.01f, 0.5f).x() + counts[i / 3].load(0, 0).x();
    for (Texture2D each : textures) out[i] += each.fetch(1, 0).x();
  }

  @Test
  void eachInvocationPicksItsOwnImage() {
    Image2D[] images =
        IntStream.range(2, 5)
            .mapToObj(width -> new Image2D(width, 1, TexelFormat.R32F))
            .toArray(Image2D[]::new);
    IntImage2D[] counts = {
      new IntImage2D(1, 1, TexelFormat.R32I), new IntImage2D(1, 1, TexelFormat.R32I)
    };
    float[] expected = new float[6];
    JvmKernel.of(getClass(), "paint").groups(1).run(images, counts);
    JvmKernel.of(getClass(), "gather")
        .groups(1)
        .run(
            Stream.of(images).map(Texture2D::new).toArray(Texture2D[]::new),
            new Sampler(Sampler.Filter.NEAREST, Sampler.Edge.CLAMP),
            counts,
            expected);
    assertThat(expected).containsExactly(1118, 1219, 1320, 1121, 1222, 1323);
    onDevices(
        "gather",
        (device, gather) -> {
          List<DeviceImage> painted =
              IntStream.range(2, 5)
                  .mapToObj(width -> device.image(TexelFormat.R32F, width, 1))
                  .toList();
          List<DeviceImage> counted =
              List.of(device.image(TexelFormat.R32I, 1, 1), device.image(TexelFormat.R32I, 1, 1));
          device
              .sharedProgram(Twice.PLAIN.compile(getClass(), "paint"))
              .groups(1)
              .run(painted, counted);
          float[] out = new float[6];
          gather.groups(1).run(painted, Sampling.NEAREST, counted, out);
          assertThat(out).isEqualTo(expected);
        });
    assertThat(DeviceFeature.neededBy(Twice.PLAIN.compile(getClass(), "gather").module()))
        .contains(DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING);
  }

  @Kernel(x = 1)
  static void pick(Invocation at, @Descriptors(2) Texture2D[] textures, int first, int[] out) {
    out[0] = textures[first + at.workgroupId().x()].width();
  }

  @Test
  void anIndexThatAllShareIsCheckedAndNeedsLess() {
    assertThat(DeviceFeature.neededBy(Twice.PLAIN.compile(getClass(), "pick").module()))
        .contains(DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING)
        .doesNotContain(DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING);
    Device device = Twice.driver();
    List<DeviceImage> textures =
        List.of(device.image(TexelFormat.RGBA8, 1, 1), device.image(TexelFormat.RGBA8, 2, 1));
    Dispatch pick = device.sharedProgram(Twice.CHECKED.compile(getClass(), "pick")).groups(1);
    assertThatThrownBy(() -> pick.run(textures, 2, new int[1]))
        .hasMessageContaining("Index 2 out of bounds for length 2");
    assertThatThrownBy(() -> pick.args(textures.subList(0, 1))).hasMessageContaining("a List of 2");
  }

  @Kernel(x = 2)
  static void diverges(Invocation at, @Descriptors(2) Texture2D[] textures) {
    if (textures[at.localId().x()].width() > 1) at.barrier();
  }

  @Test
  void theSizeOfAPickedImageDiffersBetweenInvocations() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), "diverges"))
        .hasMessageContaining("only some invocations");
  }
}
