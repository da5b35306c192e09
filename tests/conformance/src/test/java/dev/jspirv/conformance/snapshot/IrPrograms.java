package dev.jspirv.conformance.snapshot;

import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.function.Consumer;

/** Snapshots of what the IR can say and Java kernels cannot. */
enum IrPrograms {
  POINTER_PARAMETER(IrPrograms::pointerParameter),
  STRUCTURED_LOOP(IrPrograms::structuredLoop),
  BLOCK_ARGUMENTS(IrPrograms::blockArguments),
  MATRIX_LAYOUTS(IrPrograms::matrixLayouts),
  HALVES(IrPrograms::halves);

  private final Consumer<IrModule> builder;

  IrPrograms(Consumer<IrModule> builder) {
    this.builder = builder;
  }

  IrModule build() {
    IrModule module = new IrModule();
    builder.accept(module);
    return module;
  }

  private static void pointerParameter(IrModule m) {
    Pointer counts = m.buffer("counts", Type.runtimeArray(Type.U32));
    IrFunction increment =
        m.procedure(
            "increment",
            List.of(Parameter.pointer("count", Type.U32, Storage.STORAGE_BUFFER)),
            k -> k.pointerParameter(0).update(count -> count.add(1)));
    m.entryPoint("main", 64, 1, 1, k -> k.invoke(increment, counts.at(k.localIndex())));
  }

  private static void structuredLoop(IrModule m) {
    Pointer values = m.buffer("values", Type.runtimeArray(Type.U32));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Pointer sum = k.variable("sum", k.u32(0));
          k.forRange(k.u32(0), values.length(), i -> sum.update(s -> s.add(values.at(i).load())));
          values.at(0).store(sum.load());
        });
  }

  private static void blockArguments(IrModule m) {
    Pointer pair = m.buffer("pair", Type.array(Type.U32, 2));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            k.graph(
                graph -> {
                  Graph.Block test = graph.block("test", Type.U32, Type.U32);
                  Graph.Block step = graph.block("step");
                  Graph.Block done = graph.block("done");
                  Value left = test.parameter(0);
                  Value steps = test.parameter(1);
                  graph.jump(test, pair.at(0).load(), k.u32(0));
                  graph.begin(test);
                  graph.branch(left.gt(1), step, done);
                  graph.begin(step);
                  graph.jump(test, left.div(2), steps.add(1));
                  graph.begin(done);
                  pair.at(1).store(steps);
                  k.returnVoid();
                }));
  }

  private static void matrixLayouts(IrModule m) {
    Type pose =
        Type.struct(
            "Pose",
            Type.field("visible", Type.BOOL),
            Type.field("turn", Type.matrix(Type.F32, 2, 3)));
    Pointer padded = m.uniform("padded", pose);
    Pointer packed = m.buffer("packed", pose, Slot.at(1, 0));
    m.entryPoint("main", 1, 1, 1, k -> packed.store(padded.load()));
  }

  private static void halves(IrModule m) {
    Pointer halves = m.buffer("halves", Type.runtimeArray(Type.F16));
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> halves.at(k.localIndex()).update(half -> half.apply(Operation.SQRT)));
  }
}
