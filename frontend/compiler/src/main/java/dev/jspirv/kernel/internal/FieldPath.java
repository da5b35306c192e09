package dev.jspirv.kernel.internal;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way from a record down to one of its numbers, as component indices. */
record FieldPath(List<Integer> steps) {
  private static final ClassValue<Map<Class<?>, FieldPath>> BY_SITE =
      new ClassValue<>() {
        @Override
        protected Map<Class<?>, FieldPath> computeValue(Class<?> site) {
          return new ConcurrentHashMap<>();
        }
      };

  /** A lambda cannot be looked into, so this changes each component in turn and watches it. */
  static <T extends Record> FieldPath selectedBy(
      Class<?> site, Function<T, Number> accessor, T sample, Class<?> type) {
    return BY_SITE
        .get(site)
        .computeIfAbsent(
            sample.getClass(),
            record ->
                pathsTo(type, record)
                    .filter(path -> path.isReadBy(accessor, sample))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                "the field of an atomic must be a "
                                    + type
                                    + " component of "
                                    + record.getSimpleName()
                                    + ", selected by accessors alone")));
  }

  private static Stream<FieldPath> pathsTo(Class<?> type, Class<?> from) {
    if (!from.isRecord()) {
      return from == type ? Stream.of(new FieldPath(List.of())) : Stream.empty();
    }
    RecordComponent[] components = from.getRecordComponents();
    return IntStream.range(0, components.length)
        .boxed()
        .flatMap(i -> pathsTo(type, components[i].getType()).map(rest -> rest.under(i)));
  }

  private FieldPath under(int step) {
    return new FieldPath(Stream.concat(Stream.of(step), steps.stream()).toList());
  }

  private <T extends Record> boolean isReadBy(Function<T, Number> accessor, T sample) {
    for (int probe = 1; probe <= 2; probe++) {
      if (accessor.apply(with(sample, probe)).doubleValue() != probe) {
        return false;
      }
    }
    return true;
  }

  /** Returns a copy of a record in which this component has another value. */
  @SuppressWarnings("unchecked") // The copy comes from the record's own constructor.
  <T extends Record> T with(T record, Number value) {
    return (T) replace(record, 0, value);
  }

  private Object replace(Object whole, int depth, Number value) {
    if (depth == steps.size()) {
      return value;
    }
    RecordShape shape = RecordShape.of(whole.getClass());
    Object[] parts = shape.split(whole);
    int step = steps.get(depth);
    parts[step] = replace(parts[step], depth + 1, value);
    return shape.join(parts);
  }
}
