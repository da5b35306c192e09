package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.DescriptorArray;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.CombinedImageSampler;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sampling;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Arrays of descriptors and pointers to texels, in the IR. */
class DescriptorArrayTest {
  private static final Type WORDS = Type.runtimeArray(Type.U32);
  private static final Type COUNTS = new Type.StorageImage(Type.Dimension.D2, TexelFormat.R32UI);

  @ParameterizedTest
  @MethodSource("dev.jspirv.conformance.backend.AddressTest#devices")
  void eachInvocationPicksItsBufferAndItsImage(Device device) {
    for (TargetEnv target : List.of(TargetEnv.VULKAN_1_1, TargetEnv.VULKAN_1_3)) {
      IrModule m = new IrModule();
      DescriptorArray rows = m.buffers("rows", WORDS, 0, Slot.at(0, 0));
      DescriptorArray textures =
          m.images(
              "textures",
              new Type.CombinedImageSampler(new Type.SampledImage(Type.Dimension.D2, Type.U32)),
              2,
              Slot.at(0, 1));
      m.entryPoint(
          "main",
          3,
          1,
          1,
          k -> {
            Pointer row = rows.at(k.localIndex());
            Pointer texture = textures.at(k.localIndex().and(1));
            Value texel = texture.imageSample(k.vector(k.f32(0.5f), k.f32(0.5f)), k.f32(0)).x();
            row.at(0).store(row.length().add(texel));
            rows.at(k.u32(2)).at(1).atomicAdd(texture.imageSize().x().bitcast(Type.U32));
          });
      List<DeviceInts> buffers = List.of(device.ints(1), device.ints(2), device.ints(3));
      List<CombinedImageSampler> images = new ArrayList<>();
      for (int value : new int[] {10, 20}) {
        DeviceImage image = device.image(TexelFormat.R32UI, 1, 1);
        image.write(IntBuffer.wrap(new int[] {value}));
        images.add(image.sampledBy(Sampling.NEAREST));
      }
      device.program(m.verify().optimize().lower(target)).groups(1).run(buffers, images);
      assertThat(buffers)
          .map(DeviceInts::read)
          .containsExactly(new int[] {11}, new int[] {22, 0}, new int[] {13, 3, 0});
    }
  }

  @Test
  void misuseIsRefused() {
    Map.<String, BiConsumer<IrModule, Code>>of(
            "0 to 1", (m, k) -> m.buffers("rows", WORDS, 2, Slot.at(0, 0)).at(k.i32(2)),
            "a count from 0", (m, k) -> m.buffers("rows", WORDS, -1, Slot.at(0, 0)),
            "an image type", (m, k) -> m.images("samplers", new Type.Sampler(), 2, Slot.at(0, 0)),
            "R32I or R32UI",
                (m, k) ->
                    m.image("colours", new Type.StorageImage(Type.Dimension.D2, TexelFormat.RGBA8))
                        .imageTexel(k.i32(0).splat(2)),
            "coordinates", (m, k) -> m.image("counts", COUNTS).imageTexel(k.i32(0)),
            "no texel (use imageRead",
                (m, k) -> m.image("counts", COUNTS).imageTexel(k.i32(0).splat(2)).load(),
            "pass its coordinates or its index",
                (m, k) ->
                    k.invoke(
                        m.procedure(
                            "take",
                            List.of(Parameter.pointer("row", WORDS, Storage.STORAGE_BUFFER)),
                            f -> {}),
                        m.buffers("rows", WORDS, 2, Slot.at(0, 0)).at(k.localIndex())))
        .forEach(
            (complaint, body) -> {
              IrModule m = new IrModule();
              assertThatThrownBy(() -> m.entryPoint("main", 1, 1, 1, k -> body.accept(m, k)))
                  .isInstanceOf(IrException.class)
                  .hasMessageContaining(complaint);
            });
  }
}
