package dev.jspirv.kernels.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Tuner;
import dev.jspirv.kernels.internal.launch.Candidates;
import dev.jspirv.kernels.internal.launch.Choices;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.launch.TuningCache;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.kernels.internal.tuner.Search;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TunerTest {
  private static final DeviceInfo DEVICE = checker();
  private static final Tuning USUAL = Candidates.pick(DEVICE, Choices.USUAL);
  private static final Tuning OTHER = Candidates.pick(DEVICE, (kernel, candidates) -> 1);

  @TempDir Path folder;

  private static DeviceInfo checker() {
    try (Device device = Device.checker()) {
      return device.info();
    }
  }

  private TuningCache inANewJvm() {
    return new TuningCache(Optional.of(folder.resolve("not yet made")));
  }

  /** The search itself throws if a candidate's result differs. */
  @Test
  void everyCandidateAgreesOnADriverAndTheFastestAreSaved() throws IOException {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    try (Device device = Device.vulkan()) {
      TuningCache cache = inANewJvm();
      Map<String, Double> gains = Search.run(device, cache);

      assertThat(gains).containsKeys("reduce", "scan", "select", "histogram", "sort", "product");
      assertThat(gains.values()).allMatch(gain -> gain >= 1);
      assertThat(Files.readString(cache.fileOf(device.info()).orElseThrow()))
          .contains(gains.keySet());
      assertThat(Candidates.pick(device.info(), inANewJvm().of(device.info())))
          .isEqualTo(Candidates.pick(device.info(), cache.of(device.info())));
      assertThat(Candidates.pick(DEVICE, inANewJvm().of(DEVICE))).isEqualTo(USUAL);
    }
  }

  @Test
  void savedSizesAreUsedUntilTheyAreReset() {
    inANewJvm().put(DEVICE, Map.of("scan", OTHER.scan().toString()));
    Tuning tuned = Candidates.pick(DEVICE, inANewJvm().of(DEVICE));
    assertThat(tuned.scan()).isEqualTo(OTHER.scan()).isNotEqualTo(USUAL.scan());
    assertThat(tuned.reduce()).isEqualTo(USUAL.reduce());

    inANewJvm().put(DEVICE, Map.of());
    assertThat(Candidates.pick(DEVICE, inANewJvm().of(DEVICE))).isEqualTo(USUAL);
    assertThat(inANewJvm().fileOf(DEVICE).orElseThrow()).doesNotExist();
  }

  @Test
  void aFileCanNameOnlyTheLibrarysOwnSizes() throws IOException {
    inANewJvm().put(DEVICE, Map.of("scan", new TileShape(3, 0, 99).toString(), "other", "1"));
    assertThat(Candidates.pick(DEVICE, inANewJvm().of(DEVICE))).isEqualTo(USUAL);

    Files.write(inANewJvm().fileOf(DEVICE).orElseThrow(), new byte[] {-1, -2, 0});
    assertThat(Candidates.pick(DEVICE, inANewJvm().of(DEVICE))).isEqualTo(USUAL);
  }

  @Test
  void sizesOfAnotherVersionAreReportedOnce() {
    inANewJvm()
        .put(DEVICE, Map.of("scan", "old", "sort", "old", "reduce", OTHER.reduce().toString()));
    ByteArrayOutputStream told = new ByteArrayOutputStream();
    PrintStream err = System.err;
    System.setErr(new PrintStream(told, true, StandardCharsets.UTF_8));
    try {
      Choices choices = inANewJvm().of(DEVICE);
      assertThat(Candidates.pick(DEVICE, choices).reduce()).isEqualTo(OTHER.reduce());
      assertThat(Candidates.pick(DEVICE, choices).scan()).isEqualTo(USUAL.scan());
    } finally {
      System.setErr(err);
    }
    assertThat(told.toString(StandardCharsets.UTF_8))
        .containsOnlyOnce("jspirv tune")
        .contains("for scan");
  }

  @Test
  void aSaveThatFailsLeavesNoDraft() throws IOException {
    Path file = Files.createDirectories(inANewJvm().fileOf(DEVICE).orElseThrow());
    assertThatThrownBy(() -> inANewJvm().put(DEVICE, Map.of("scan", "any")))
        .hasMessageStartingWith("cannot save the tile sizes in " + file);
    assertThat(file.getParent()).isDirectoryNotContaining("glob:**.tmp");
  }

  @Test
  void sizesThatCannotBeSavedAreStillUsed() throws IOException {
    TuningCache cache = new TuningCache(Optional.of(Files.createFile(folder.resolve("a file"))));
    assertThatThrownBy(() -> cache.put(DEVICE, Map.of("scan", OTHER.scan().toString())))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("a file");
    assertThat(Candidates.pick(DEVICE, cache.of(DEVICE)).scan()).isEqualTo(OTHER.scan());
  }

  @Test
  void theCheckerIsNotTuned() {
    try (Device device = Device.checker()) {
      assertThatThrownBy(() -> Tuner.tune(device))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("open a Vulkan device");
    }
  }
}
