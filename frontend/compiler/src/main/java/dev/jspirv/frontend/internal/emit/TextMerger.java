package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Script;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.spirv.internal.abi.Printed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the exact texts of strings where paths meet, as a choice among them. */
public final class TextMerger {
  private TextMerger() {}

  /** Null unless each path has a string whose text is known, or none at all. */
  public static @Nullable Script chosen(
      List<Val> values, JavaScalars scalars, Function<List<Scalar>, Scalar> differing) {
    List<@Nullable Script> options = new ArrayList<>();
    for (Val value : values) {
      Script script =
          value instanceof Val.Text text
              ? text.exact()
              : value == Val.Marker.ABSENT ? Script.literal("") : null;
      if (script == null || script.builder() != null) return null;
      options.add(script);
    }
    Script all = Script.of(Printed.Chosen::new, List.of(), options);
    if (all == null) return null;
    List<Scalar> operands = new ArrayList<>();
    operands.add(
        differing.apply(IntStream.range(0, values.size()).mapToObj(scalars::constant).toList()));
    for (int path = 0; path < values.size(); path++) {
      for (Scalar operand : Objects.requireNonNull(options.get(path)).operands()) {
        List<Scalar> column =
            new ArrayList<>(
                Collections.nCopies(values.size(), scalars.constant(operand.kind().cast(0))));
        column.set(path, operand);
        operands.add(differing.apply(column));
      }
    }
    return new Script(all.text(), operands, all.size(), null);
  }
}
