package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCopyMemory;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.OpFunctionCall;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpVariable;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.ArrayDeque;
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
public final class LocalMemory {
  /** SwiftShader exits the process when its four lanes and their temporaries pass 512 KiB. */
  public static final long MOST_ON_SWIFTSHADER = 120 << 10;

  /** Eight lanes of this fill half of a thread's usual stack. */
  public static final long MOST_ELSEWHERE = 512 << 10;

  /** Sums stop here, so that they cannot overflow. */
  private static final long VAST = 1L << 60;

  private LocalMemory() {}

  public static void require(
      PipelineRequest request, ReachableCode code, DeviceInfo device, long most) {
    String need;
    try {
      long bytes = bytes(code, request.entry().function(), sizes(request, code.declarations()));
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
            device,
            most));
  }

  /** The size of each Function or Private variable that is an array or a struct. */
  private static Map<Id, Long> sizes(PipelineRequest request, Declarations declarations) {
    Map<Id, Id> held = new HashMap<>();
    for (Instruction at : request.module().instructions()) {
      if (at.op() != Op.Variable) continue;
      OpVariable variable = new OpVariable(at);
      if (!variable.is(StorageClass.Function) && !variable.is(StorageClass.Private)) continue;
      Instruction type = declarations.pointee(variable.result());
      if (type.op() == Op.TypeArray || type.op() == Op.TypeStruct) {
        held.put(variable.result(), type.result().orElseThrow());
      }
    }
    Map<Id, DataType> layouts =
        TypeSizes.of(request.module(), request.constants(), Set.copyOf(held.values()));
    Map<Id, Long> sizes = new HashMap<>();
    held.forEach((id, type) -> sizes.put(id, Objects.requireNonNull(layouts.get(type)).size()));
    return sizes;
  }

  /** Drivers inline every call, so a function's arrays count once for each place that calls it. */
  private static long bytes(ReachableCode code, Id entry, Map<Id, Long> sizes) {
    if (sizes.isEmpty()) return 0;
    Map<Id, Long> frames = new HashMap<>();
    Map<Id, Long> privates = new HashMap<>();
    Deque<Id> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      int waiting = pending.size();
      long frame = 0;
      for (Instruction at : code.function(pending.getFirst()).instructions()) {
        if (at.op() == Op.Variable) frame += sizes.getOrDefault(new OpVariable(at).result(), 0L);
        if (at.op() == Op.FunctionCall) {
          Id callee = new OpFunctionCall(at).function();
          if (!frames.containsKey(callee)) pending.push(callee);
          frame += frames.getOrDefault(callee, 0L);
        }
        frame = Math.min(frame, VAST);
        for (Id pointer : pointersOf(at)) {
          Long size = sizes.get(pointer);
          if (size != null && code.declarations().pointerType(pointer).is(StorageClass.Private)) {
            privates.put(pointer, size);
          }
        }
      }
      if (pending.size() == waiting) frames.put(pending.pop(), frame);
    }
    return privates.values().stream()
        .reduce(frames.getOrDefault(entry, 0L), (a, b) -> Math.min(a + b, VAST));
  }

  /** The operands through which an instruction can use a whole array or struct variable. */
  private static List<Id> pointersOf(Instruction at) {
    return switch (at.op()) {
      case AccessChain, InBoundsAccessChain -> List.of(new OpAccessChain(at).base());
      case Load -> List.of(new OpLoad(at).pointer());
      case CopyObject -> List.of(new OpCopyObject(at).operand());
      case Store -> List.of(new OpStore(at).pointer());
      case CopyMemory -> List.of(new OpCopyMemory(at).target(), new OpCopyMemory(at).source());
      case FunctionCall -> new OpFunctionCall(at).arguments();
      default -> List.of();
    };
  }
}
