package dev.jspirv.vulkan.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.plan.BarrierInference.Use;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares the inference with a comparison of every pair, over random commands. */
class BarrierInferenceTest {
  private static final Pipeline KERNEL = standIn(Pipeline.class);
  private static final List<DeviceMemory> MEMORIES =
      List.of(standIn(DeviceMemory.class), standIn(DeviceMemory.class));

  private record Added(int index, List<Use> uses, boolean opaque) {}

  @Test
  void everyConflictingPairIsOrderedAndNoBarrierIsSpare() {
    int conflicts = 0;
    int free = 0;
    for (int seed = 0; seed < 400; seed++) {
      BarrierInference inference = new BarrierInference();
      List<Added> added = addRandomCommands(inference, new Random(seed));
      List<Command> commands = inference.commands();
      List<String> faults = new ArrayList<>();
      int firstSinceBarrier = 0;
      for (int j = 1; j < added.size(); j++) {
        Added later = added.get(j);
        boolean needsBarrier = false;
        for (Added earlier : added.subList(0, j)) {
          if (!conflict(earlier, later)) continue;
          conflicts++;
          needsBarrier |= earlier.index >= firstSinceBarrier;
          if (!ordered(commands, earlier.index, later.index)) {
            faults.add(earlier + " races " + later);
          }
        }
        if (commands.get(later.index - 1) instanceof Command.Barrier) {
          if (!needsBarrier) faults.add("a spare barrier before " + later);
          firstSinceBarrier = later.index;
        } else {
          free++;
        }
      }
      assertThat(faults).as("seed %d", seed).isEmpty();
    }
    assertThat(List.of(conflicts, free)).allMatch(count -> count > 5_000);
  }

  private static List<Added> addRandomCommands(BarrierInference inference, Random random) {
    int span = 8 << random.nextInt(8);
    int writesInTen = 1 + random.nextInt(9);
    List<Added> added = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      List<Use> uses = new ArrayList<>();
      for (int n = 1 + random.nextInt(3); n > 0; n--) {
        int bytes = random.nextInt(random.nextInt(10) == 0 ? span : 6);
        var range =
            new Descriptor.Range(MEMORIES.get(random.nextInt(2)), random.nextInt(span), bytes);
        uses.add(new Use(range, random.nextInt(10) < writesInTen));
      }
      Command.Grid grid =
          random.nextInt(20) == 0
              ? new Command.Indirect(MEMORIES.getFirst(), 0)
              : new Command.Direct(new Extent(1, 1, 1));
      Command command =
          random.nextInt(10) == 0
              ? new Command.Fill(uses.getFirst().range(), 0)
              : new Command.Launch(KERNEL, List.of(), ByteBuffer.allocate(0), grid);
      boolean opaque = random.nextInt(50) == 0;
      added.add(new Added(inference.add(command, uses, opaque), uses, opaque));
    }
    return added;
  }

  private static boolean conflict(Added earlier, Added later) {
    if (earlier.opaque || later.opaque) return true;
    for (Use a : earlier.uses) {
      for (Use b : later.uses) {
        if ((a.writes() || b.writes()) && a.range().overlaps(b.range())) return true;
      }
    }
    return false;
  }

  /** A barrier of one stage orders only the direct launches of that stage. */
  private static boolean ordered(List<Command> commands, int earlier, int later) {
    boolean shadersOnly =
        isDirectLaunch(commands.get(earlier)) && isDirectLaunch(commands.get(later));
    return commands.subList(earlier, later).stream()
        .anyMatch(c -> c instanceof Command.Barrier b && (shadersOnly || b.onlyStage().isEmpty()));
  }

  private static boolean isDirectLaunch(Command command) {
    return command instanceof Command.Launch launch && launch.grid() instanceof Command.Direct;
  }

  /** The inference needs only the identity of a thing, and the stage of a pipeline. */
  private static <T> T standIn(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "stage" -> ShaderStage.COMPUTE;
                  case "hashCode" -> System.identityHashCode(self);
                  case "equals" -> self == arguments[0];
                  case "toString" -> type.getSimpleName();
                  default -> throw new UnsupportedOperationException(method.getName());
                }));
  }
}
