package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The built-in ids, each read once, with the bounds that the workgroup's size gives them. */
public final class BuiltInIds {
  private static final int MAX_SUBGROUP_SIZE = 128;

  private final ClassRepository classes;
  private final FunctionState function;
  private final Flow flow;
  private final JavaScalars scalars;
  private final List<Value> size;
  private final Map<BuiltIn, Val> read = new HashMap<>();

  BuiltInIds(Emitter emit, List<Value> size) {
    this.classes = emit.module().classes();
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.scalars = emit.scalars();

    this.size = size;
  }

  public Val of(BuiltIn which) {
    Val known = read.get(which);
    if (known == null) {
      known = flow.inPrologue(() -> load(which));
      read.put(which, known);
    }
    return known;
  }

  public Val workgroupSize() {
    return triple(
        axis -> scalars.integer(size.get(axis), new Range(leastExtent(axis), extent(axis))));
  }

  /** The size of the workgroup, with 1 for each axis that is specialized. */
  long leastInvocations() {
    return leastExtent(0) * leastExtent(1) * leastExtent(2);
  }

  private long leastExtent(int axis) {
    return size.get(axis).constantBits().orElse(1);
  }

  private long extent(int axis) {
    return size.get(axis).constantBits().orElse(KernelDeclaration.MAX_INVOCATIONS);
  }

  private Val load(BuiltIn which) {
    Value value = function.code().builtIn(which);
    long invocations =
        Math.min(extent(0) * extent(1) * extent(2), KernelDeclaration.MAX_INVOCATIONS);
    return switch (which) {
      case LOCAL_ID ->
          triple(axis -> scalars.integer(value.at(axis), new Range(0, extent(axis) - 1)));
      case GLOBAL_ID, WORKGROUP_ID, NUM_WORKGROUPS ->
          triple(axis -> scalars.integer(value.at(axis), Range.NATURAL));
      case LOCAL_INDEX -> scalars.integer(value, new Range(0, invocations - 1));
      case SUBGROUP_SIZE -> scalars.integer(value, new Range(1, MAX_SUBGROUP_SIZE));
      case SUBGROUP_INVOCATION_ID -> scalars.integer(value, new Range(0, MAX_SUBGROUP_SIZE - 1));
      default -> scalars.integer(value, new Range(0, KernelDeclaration.MAX_INVOCATIONS));
    };
  }

  private Val triple(IntFunction<Val> component) {
    return new Val.Struct(
        classes.layout("dev/jspirv/kernel/Int3"),
        List.of(component.apply(0), component.apply(1), component.apply(2)));
  }
}
