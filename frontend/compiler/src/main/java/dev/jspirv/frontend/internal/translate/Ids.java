package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The built-in ids, each read once, with the bounds that the workgroup's size gives them. */
final class Ids {
  private static final int MAX_SUBGROUP_SIZE = 128;

  private final Translation t;
  private final List<Value> size;
  private final Map<BuiltIn, Val> read = new HashMap<>();

  Ids(Translation t, List<Value> size) {
    this.t = t;
    this.size = size;
  }

  Val of(BuiltIn which) {
    Val known = read.get(which);
    if (known == null) {
      known = t.flow.inPrologue(() -> load(which));
      read.put(which, known);
    }
    return known;
  }

  Val workgroupSize() {
    return triple(
        axis ->
            t.numbers.integer(
                size.get(axis), new Range(size.get(axis).constantBits().orElse(1), extent(axis))));
  }

  private long extent(int axis) {
    return size.get(axis).constantBits().orElse(Signature.MAX_INVOCATIONS);
  }

  private Val load(BuiltIn which) {
    Value value = t.code.builtIn(which);
    long invocations = Math.min(extent(0) * extent(1) * extent(2), Signature.MAX_INVOCATIONS);
    return switch (which) {
      case LOCAL_ID ->
          triple(axis -> t.numbers.integer(value.at(axis), new Range(0, extent(axis) - 1)));
      case GLOBAL_ID, WORKGROUP_ID, NUM_WORKGROUPS ->
          triple(axis -> t.numbers.integer(value.at(axis), Range.NATURAL));
      case LOCAL_INDEX -> t.numbers.integer(value, new Range(0, invocations - 1));
      case SUBGROUP_SIZE -> t.numbers.integer(value, new Range(1, MAX_SUBGROUP_SIZE));
      case SUBGROUP_INVOCATION_ID -> t.numbers.integer(value, new Range(0, MAX_SUBGROUP_SIZE - 1));
      default -> t.numbers.integer(value, new Range(0, Signature.MAX_INVOCATIONS));
    };
  }

  private Val triple(IntFunction<Val> component) {
    return new Val.Struct(
        t.classes.layout("dev/jspirv/kernel/Int3"),
        List.of(component.apply(0), component.apply(1), component.apply(2)));
  }
}
