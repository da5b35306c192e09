package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.texture.ImageTransfers;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Commands that run one after another, in the thread that submits them. */
final class CheckedRecording implements Recording {
  private final List<Command> commands;
  private final DeviceLimits limits;
  private List<String> labels = List.of();

  CheckedRecording(List<Command> commands, DeviceLimits limits) {
    this.commands = new ArrayList<>(commands);
    this.limits = limits;
  }

  @Override
  public void push(int command, ByteBuffer pushConstants) {
    commands.set(command, commands.get(command).pushing(pushConstants));
  }

  @Override
  public void label(List<String> ofCommands) {
    labels = ofCommands;
  }

  @Override
  public Completion submit(Timing timing) {
    long[] ends = new long[commands.size()];
    long start = System.nanoTime();
    for (int i = 0; i < ends.length; i++) {
      run(commands.get(i), labels.isEmpty() ? "" : labels.get(i));
      ends[i] = System.nanoTime() - start;
    }
    return new Completion() {
      @Override
      public boolean await(long nanos) {
        return true;
      }

      @Override
      public long[] endTimes() {
        return ends.clone();
      }
    };
  }

  private void run(Command command, String label) {
    switch (command) {
      case Command.Launch launch ->
          ((CheckedPipeline) launch.pipeline())
              .run(launch.bindings(), launch.pushConstants(), groups(launch.grid()), label);
      case Command.Draw draw -> ((CheckedDrawPipeline) draw.pipeline()).run(draw, label);
      case Command.Clear clear ->
          ImageTransfers.clear(HeapResources.image(clear.texture()), clear.channels());
      case Command.Resolve(Texture from, Texture to) ->
          ImageTransfers.resolve(HeapResources.image(from), HeapResources.image(to));
      case Command.Downsample(Texture texture) ->
          ImageTransfers.downsample(
              HeapResources.image(texture), texture.shape().kind() == ImageShape.Kind.VOLUME);
      case Command.Copy(Descriptor.Range from, Descriptor.Range to) -> copy(from, to);
      case Command.Fill(Descriptor.Range range, int word) -> {
        ByteStore storage = HeapResources.range(range).storage();
        int first = (int) (range.offset() / 4);
        Arrays.fill(storage.words(), first, first + (int) (range.bytes() / 4), word);
        storage.define(range.offset(), range.bytes());
      }
      case Command.Barrier unused -> {}
    }
  }

  /** Between two images, all levels are copied. */
  private static void copy(Descriptor.Range from, Descriptor.Range to) {
    BoundResource source = HeapResources.range(from);
    BoundResource target = HeapResources.range(to);
    long bytes = from.bytes();
    if (from.memory() instanceof Texture one && to.memory() instanceof Texture other) {
      bytes = Math.min(HeapResources.image(one).size(), HeapResources.image(other).size());
    }
    target.storage().copy(target.offset(), source.storage(), source.offset(), bytes);
  }

  private Extent groups(Command.Grid grid) {
    return switch (grid) {
      case Command.Direct direct -> direct.groups();
      case Command.Indirect(DeviceMemory memory, long at) -> {
        ByteStore words = ((HeapMemory) memory).storage;
        for (int axis = 0; axis < 3; axis++) {
          if (!words.isDefined(at + 4L * axis, 4)) {
            throw new IllegalStateException(
                "uninitialized: the counts of an indirect dispatch were never written");
          }
        }
        Extent groups = new Extent(words.get(at, 4), words.get(at + 4, 4), words.get(at + 8, 4));
        if (!groups.fitsIn(limits.maxGroups())) {
          throw new DeviceException(
              DeviceException.Reason.LIMIT,
              "an indirect dispatch asks for "
                  + groups
                  + " workgroups, above "
                  + limits.maxGroups());
        }
        yield groups;
      }
    };
  }

  @Override
  public void close() {}
}
