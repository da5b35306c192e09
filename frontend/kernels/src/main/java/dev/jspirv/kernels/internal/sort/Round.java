package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernels.internal.tile.Element;

/** The buffers of one round of a sort, and its digit. The values are ignored if there are none. */
@SuppressWarnings("ArrayRecordComponent") // They are device memory, and are never compared.
record Round(
    Record[] keys,
    Record[] sortedKeys,
    Record[] values,
    Record[] sortedValues,
    int shift,
    SortPlan plan) {
  int digitOf(Element key) {
    return plan.ranking().digit(key, shift);
  }

  void putKey(int index, Element key) {
    SortPlan.store(sortedKeys, index, key, plan.ranking().words());
  }

  void putValue(int index, Element value) {
    SortPlan.store(sortedValues, index, value, plan.valueWords());
  }
}
