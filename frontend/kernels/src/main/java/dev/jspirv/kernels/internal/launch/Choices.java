package dev.jspirv.kernels.internal.launch;

import java.util.List;
import java.util.Map;

/** Picks the sizes of a kernel from those that the library has for a device. */
@FunctionalInterface
public interface Choices {
  /** Always the usual ones. */
  Choices USUAL = (kernel, candidates) -> 0;

  /** The index of a candidate. The first is the usual one. */
  int indexFor(String kernel, List<?> candidates);

  default <T> T pick(String kernel, List<T> candidates) {
    return candidates.get(indexFor(kernel, candidates));
  }

  /** Picks by the text of each kernel's candidate. A text that names none picks the usual one. */
  static Choices named(Map<String, String> texts) {
    return (kernel, candidates) ->
        texts.containsKey(kernel)
            ? Math.max(
                0, candidates.stream().map(Object::toString).toList().indexOf(texts.get(kernel)))
            : 0;
  }
}
