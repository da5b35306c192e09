package dev.jspirv.frontend.internal.constants;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps what two values have in common, and puts an unknown wherever they differ. */
final class Agreement {
  private record Pair(Known first, Known second) {}

  private final Known otherwise;
  private final Map<Pair, Known> done = new HashMap<>();

  private Agreement(Known otherwise) {
    this.otherwise = otherwise;
  }

  static Known of(Known first, Known second, Known.Unknown otherwise) {
    return new Agreement(otherwise).common(first, second);
  }

  private Known common(Known first, Known second) {
    if (first instanceof Known.Unknown || first.equals(second)) return first;
    if (second instanceof Known.Unknown) return second;
    Pair pair = new Pair(first, second);
    Known result = done.get(pair);
    if (result != null) return result;
    if (first instanceof Known.Lambda a
        && second instanceof Known.Lambda b
        && a.type().equals(b.type())) {
      List<Known> captured = new ArrayList<>();
      Known lambda = new Known.Lambda(a.type(), captured);
      done.put(pair, lambda);
      for (int i = 0; i < a.captured().size(); i++) {
        captured.add(common(a.captured().get(i), b.captured().get(i)));
      }
      return lambda;
    }
    Known.Aggregate whole;
    if (first instanceof Known.Array a
        && second instanceof Known.Array b
        && a.type().equals(b.type())
        && a.parts.length == b.parts.length) {
      whole = new Known.Array(a.type(), a.parts.length);
    } else if (first instanceof Known.Instance a
        && second instanceof Known.Instance b
        && a.layout() == b.layout()) {
      whole = new Known.Instance(a.layout());
    } else {
      return otherwise;
    }
    done.put(pair, whole);
    for (int i = 0; i < whole.parts.length; i++) {
      whole.parts[i] =
          common(((Known.Aggregate) first).parts[i], ((Known.Aggregate) second).parts[i]);
    }
    return whole;
  }
}
