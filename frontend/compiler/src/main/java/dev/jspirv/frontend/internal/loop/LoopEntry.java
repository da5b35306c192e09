package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.CallProofs;
import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Stage;
import dev.jspirv.frontend.internal.entry.CompilerOptions;
import dev.jspirv.frontend.internal.entry.Entry;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.ObjectWorld;
import dev.jspirv.frontend.internal.heap.SharedForms;
import dev.jspirv.frontend.internal.interpret.CallInliner;
import dev.jspirv.frontend.internal.interpret.Widenings;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The entry point of a loop: each invocation that is within the loop's size calls the body once.
 */
final class LoopEntry implements Entry, Entry.Source {
  private final Object body;
  private final MethodInfo method;
  private final LiveClasses loader;
  private final ObjectWorld world;
  private final DeviceArrays buffers;
  private @Nullable ComputeStage stage;
  private @Nullable CapturedValues captures;
  private @Nullable CallProofs proofs;

  /** The {@code method} is that of the body's interface, and takes an int for each dimension. */
  LoopEntry(
      Object body, MethodInfo method, LiveClasses loader, ObjectWorld world, DeviceArrays buffers) {
    this.body = body;
    this.method = method;
    this.loader = loader;
    this.world = world;
    this.buffers = buffers;
  }

  /** Those of the latest translation. */
  CapturedValues captures() {
    return Objects.requireNonNull(captures);
  }

  CallProofs proofs() {
    return Objects.requireNonNull(proofs);
  }

  @Override
  public Site start() {
    return new Site(method, 0, null);
  }

  @Override
  public ObjectWorld world() {
    return world;
  }

  @Override
  public Entry declare(
      IrModule module,
      CompilerOptions options,
      ClassRepository classes,
      Consumer<Unsupported> refuse) {
    module.addString(OverlapRule.MARK);
    List<Value> size =
        IntStream.range(0, CompiledLoop.FIRST_PROOF)
            .mapToObj(axis -> module.specConstant("size" + axis, axis, module.i32(1)))
            .toList();
    stage = new ComputeStage(size, List.of(), true);
    return this;
  }

  @Override
  public Stage stage() {
    return Objects.requireNonNull(stage);
  }

  @Override
  public boolean fastMath() {
    return false;
  }

  /** The body, then the loop's size along each axis. */
  @Override
  public List<Val> arguments(Emitter emit, Heap heap, SharedForms sharedForms) {
    proofs = emit.scalars().proofs();
    CapturedValues values = new CapturedValues(emit, heap, loader, world, buffers);
    captures = values;
    List<Val> arguments = new ArrayList<>();
    for (int axis = 0; axis < Type.getArgumentCount(method.descriptor()); axis++) {
      arguments.add(values.integer(values.words().take(1), Range.NATURAL));
    }
    arguments.addFirst(values.ofBody(body, Type.getObjectType(method.owner().name())));
    return arguments;
  }

  @Override
  public void run(Emitter emit, Heap heap, CallInliner inliner, List<Val> arguments) {
    Code code = emit.function().code();
    List<Val> given = new ArrayList<>(arguments);
    Value id = code.globalId();
    for (int axis = 0; axis < arguments.size() - 1; axis++) {
      Scalar extent = (Scalar) arguments.get(axis + 1);
      code.ifThen(id.at(axis).ge(extent.unsigned()), code::returnVoid);
      Scalar index = emit.scalars().integer(id.at(axis), new Range(0, Integer.MAX_VALUE - 1));
      given.set(axis + 1, proofs().input(index, SymbolicRanges.Source.INDEX, axis));
    }
    Val result =
        inliner.attempt(
            new Call(
                Opcodes.INVOKEINTERFACE,
                method.owner().name(),
                method.name(),
                method.descriptor(),
                given));
    if (result != null) code.returnVoid();
    if (captures().isOutdated()) throw new Widenings.Restart();
  }
}
