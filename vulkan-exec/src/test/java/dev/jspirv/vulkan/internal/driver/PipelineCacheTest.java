package dev.jspirv.vulkan.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.OnDevices;
import dev.jspirv.vulkan.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineCacheTest {
  private static final byte[] IDENTITY = {1, 2, 3, 4};

  @TempDir Path folder;

  @Test
  void onlyAWholeFileOfThisDriverIsRead() throws IOException {
    Path file = folder.resolve("new/cache.bin");
    byte[] data = new byte[40];
    new Random(6).nextBytes(data);
    assertThat(PipelineCache.write(file, IDENTITY, data)).isTrue();
    assertThat(PipelineCache.read(file, IDENTITY)).isEqualTo(data);
    assertThat(PipelineCache.read(file, new byte[] {1, 2, 3, 5})).isEmpty();
    byte[] whole = Files.readAllBytes(file);
    for (int i = 0; i < whole.length; i++) {
      byte[] changed = whole.clone();
      changed[i] ^= 16;
      assertThat(PipelineCache.read(Files.write(file, changed), IDENTITY)).isEmpty();
      assertThat(PipelineCache.read(Files.write(file, Arrays.copyOf(whole, i)), IDENTITY))
          .isEmpty();
    }
    assertThat(PipelineCache.read(folder, IDENTITY)).isEmpty();
    assertThat(PipelineCache.write(file.resolve("below a file"), IDENTITY, data)).isFalse();
  }

  @Test
  void aDeviceReplacesACorruptFile() throws IOException {
    OnDevices.requireDriver();
    run();
    List<Path> files;
    try (Stream<Path> listed = Files.list(folder)) {
      files = listed.toList();
    }
    assertThat(files).hasSize(1);
    byte[] corrupt = Files.readAllBytes(files.getFirst());
    corrupt[corrupt.length - 9] ^= 1;
    Files.write(files.getFirst(), corrupt);
    run();
    assertThat(Files.readAllBytes(files.getFirst())).isNotEqualTo(corrupt);
    run();
  }

  private void run() {
    try (Device device = Device.open("0", DeviceOptions.defaults().withPipelineCache(folder))) {
      int[] values = {2};
      device.program(Shaders.SCALE).threads(1).run(values, 3);
      assertThat(values).containsExactly(6);
    }
  }
}
