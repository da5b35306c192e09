package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * A shared array of any type, through which a workgroup combines one value from each invocation.
 * Nothing here depends on how invocations fall into subgroups.
 */
public record SharedSlots<T>(IntFunction<T> get, ObjIntConsumer<T> set) {
  public static <R extends Record> SharedSlots<R> of(R[] shared) {
    return new SharedSlots<>(i -> shared[i], (value, i) -> shared[i] = value);
  }

  /** Combines values that each subgroup has agreed on, by a commutative operator. */
  public T acrossSubgroups(Invocation at, T ofSubgroup, BinaryOperator<T> operator) {
    if (Subgroup.elect()) set.accept(ofSubgroup, Subgroup.id());
    at.sharedBarrier();
    T total = get.apply(0);
    for (int subgroup = 1; subgroup < Subgroup.count(); subgroup++) {
      total = operator.apply(total, get.apply(subgroup));
    }
    at.sharedBarrier();
    return total;
  }

  /**
   * The scan of Hillis and Steele (1986), with three neighbours at a step to halve the barriers.
   */
  public T inclusive(Invocation at, T value, BinaryOperator<T> operator) {
    int own = at.localIndex();
    T total = value;
    for (int distance = 1; distance < invocations(at); distance *= 4) {
      set.accept(total, own);
      at.sharedBarrier();
      for (int step = 1; step < 4 && step * distance <= own; step++) {
        total = operator.apply(get.apply(own - step * distance), total);
      }
      at.sharedBarrier();
    }
    return total;
  }

  public T exclusive(Invocation at, T value, T identity, BinaryOperator<T> operator) {
    T before = from(at, Math.max(at.localIndex() - 1, 0), inclusive(at, value, operator));
    return at.localIndex() == 0 ? identity : before;
  }

  public T total(Invocation at, T value, BinaryOperator<T> operator) {
    return from(at, invocations(at) - 1, inclusive(at, value, operator));
  }

  /** The value that another invocation has. */
  private T from(Invocation at, int other, T value) {
    set.accept(value, at.localIndex());
    at.sharedBarrier();
    T theirs = get.apply(other);
    at.sharedBarrier();
    return theirs;
  }

  private static int invocations(Invocation at) {
    Int3 size = at.workgroupSize();
    return size.x() * size.y() * size.z();
  }
}
