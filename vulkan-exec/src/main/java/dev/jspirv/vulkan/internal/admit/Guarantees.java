package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.GuaranteeFlag;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.inspect.ExactFloats;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * Sets a module's {@link GuaranteeFlag}s. No property of Vulkan says that an instruction is exact,
 * so each is tried on the device, once, when a module first asks.
 */
final class Guarantees {
  private static final int WORKGROUP = 64;

  /** A guarantee may hold only with the float controls that exact mode is given. */
  private record Question(GuaranteeFlag flag, boolean exact) {}

  private Guarantees() {}

  /** The request, with the flags of the guarantees that the device keeps made true. */
  static PipelineRequest grant(PipelineRequest request, DeviceState state) {
    // The checker stands for every device, so it takes the way that is right on all.
    if (state.info.kind() == DeviceInfo.Kind.CHECKER) return request;
    Map<GuaranteeFlag, Instruction> flags = GuaranteeFlag.of(request.module());
    if (flags.isEmpty()) return request;
    boolean exact = ExactFloats.of(request.module(), request.entry().function()).isPresent();
    ModuleEditor editor = request.module().edit();
    flags.forEach(
        (flag, constant) -> {
          if (!holds(state, flag, exact)) return;
          editor.replace(
              constant,
              Op.SpecConstantTrue,
              constant.resultType().orElseThrow(),
              constant.result().orElseThrow());
        });
    return request.with(editor.build());
  }

  static boolean holds(DeviceState state, GuaranteeFlag flag, boolean exact) {
    synchronized (state) {
      state.requireOpen();
      return state.findings.computeIfAbsent(
          new Question(flag, exact), unused -> passes(state, InstructionTrial.of(flag), exact));
    }
  }

  private static boolean passes(DeviceState state, InstructionTrial trial, boolean exact) {
    SpirvModule module = trial.module(WORKGROUP, exact);
    if (!state.info.features().containsAll(DeviceFeature.neededBy(module))) return false;
    Reflection reflection = Reflection.of(module);
    Pipeline pipeline =
        state.backend.pipeline(
            new PipelineRequest(
                "the trial of an instruction",
                module,
                reflection.entryPoints().getFirst(),
                reflection,
                Map.of(),
                state.info.subgroupSize(),
                false));
    try {
      long[] cells = trial.cells();
      run(state, pipeline, cells);
      return trial.isRight(cells);
    } finally {
      pipeline.close();
    }
  }

  private static void run(DeviceState state, Pipeline pipeline, long[] cells) {
    long bytes = (long) Long.BYTES * cells.length;
    DeviceMemory memory = state.backend.allocate(bytes, false);
    try {
      BufferElements.LONGS.write(memory, 0, cells, 0, cells.length);
      Recording recording =
          state.backend.record(
              List.of(
                  new Command.Launch(
                      pipeline,
                      List.of(
                          new Command.Bound(0, 0, List.of(new Descriptor.Range(memory, 0, bytes)))),
                      ByteBuffer.allocate(0),
                      new Command.Direct(
                          new Extent(cells.length / InstructionTrial.CELLS / WORKGROUP, 1, 1)))));
      try {
        recording.submit(Recording.Timing.NONE);
        BufferElements.LONGS.read(memory, 0, cells, 0, cells.length);
      } finally {
        recording.close();
      }
    } finally {
      memory.close();
    }
  }
}
