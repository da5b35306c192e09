package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Refuses local arrays that a CPU driver has no room for. Vulkan states no limit on them, and such
 * a driver keeps them, for several lanes at once, on the stack of a thread in this process.
 */
final class LocalMemory {
  /** SwiftShader exits the process when its four lanes and their temporaries pass 512 KiB. */
  private static final long MOST_ON_SWIFTSHADER = 120 << 10;

  /** Eight lanes of this fill half of a thread's usual stack. */
  private static final long MOST_ELSEWHERE = 512 << 10;

  /** Sums stop here, so that they cannot overflow. */
  private static final long VAST = 1L << 60;

  private LocalMemory() {}

  static void require(PipelineRequest request, EntryPoint entry, EntryCode code, Adapter adapter) {
    long most = adapter.isSwiftShader() ? MOST_ON_SWIFTSHADER : MOST_ELSEWHERE;
    String need;
    try {
      long bytes = bytes(request, code, entry.function().value());
      if (bytes <= most) return;
      need = String.format(Locale.ROOT, "%,d bytes", bytes);
    } catch (SpirvException e) {
      need = "an unknown size (" + e.getMessage() + ")";
    }
    throw new DeviceException(
        Reason.LIMIT,
        String.format(
            Locale.ROOT,
            "%s has %s of local arrays in each invocation, but %s has room for %,d: use a buffer",
            request.name(),
            need,
            adapter.info,
            most));
  }

  /** Drivers inline every call, so a function's arrays count once for each place that calls it. */
  private static long bytes(PipelineRequest request, EntryCode code, int entry) {
    SpirvModule module = request.module();
    Map<Integer, Integer> held = new HashMap<>();
    for (Instruction variable : module.instructions()) {
      if (variable.op() != Op.Variable || !isLocal(variable.word(3))) continue;
      Instruction type = code.definition(code.typeOf(variable.word(2)).word(3));
      if (type.op() == Op.TypeArray || type.op() == Op.TypeStruct) {
        held.put(variable.word(2), type.word(1));
      }
    }
    if (held.isEmpty()) return 0;
    Map<Integer, DataType> layouts =
        TypeSizes.of(module, request.constants(), Set.copyOf(held.values()));
    Map<Integer, Long> sizes = new HashMap<>();
    held.forEach((id, type) -> sizes.put(id, Objects.requireNonNull(layouts.get(type)).size()));

    Map<Integer, Long> frames = new HashMap<>();
    Map<Integer, Long> privates = new HashMap<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      int function = pending.getFirst();
      int waiting = pending.size();
      long frame = 0;
      for (Instruction at : code.body(function)) {
        if (at.op() == Op.Variable) frame += sizes.getOrDefault(at.word(2), 0L);
        if (at.op() == Op.FunctionCall) {
          if (!frames.containsKey(at.word(3))) pending.push(at.word(3));
          frame += frames.getOrDefault(at.word(3), 0L);
        }
        frame = Math.min(frame, VAST);
        for (int pointer : pointersOf(at)) {
          Long size = sizes.get(pointer);
          if (size != null && code.definition(pointer).word(3) == StorageClass.Private.value()) {
            privates.put(pointer, size);
          }
        }
      }
      if (pending.size() == waiting) frames.put(pending.pop(), frame);
    }
    return privates.values().stream()
        .reduce(frames.getOrDefault(entry, 0L), (a, b) -> Math.min(a + b, VAST));
  }

  private static boolean isLocal(int storage) {
    return storage == StorageClass.Function.value() || storage == StorageClass.Private.value();
  }

  /** The operands through which an instruction can use a whole array or struct variable. */
  private static int[] pointersOf(Instruction at) {
    return switch (at.op()) {
      case AccessChain, InBoundsAccessChain, Load, CopyObject -> new int[] {at.word(3)};
      case Store -> new int[] {at.word(1)};
      case CopyMemory -> new int[] {at.word(1), at.word(2)};
      case FunctionCall -> Arrays.copyOfRange(at.words(), 4, at.wordCount());
      default -> new int[0];
    };
  }
}
