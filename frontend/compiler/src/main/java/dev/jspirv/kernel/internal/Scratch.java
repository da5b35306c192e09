package dev.jspirv.kernel.internal;

import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import java.lang.reflect.Array;

/** Checks the array through which a workgroup combines its values. */
public final class Scratch {
  private Scratch() {}

  /**
   * Requires a shared array with an element for each invocation. The compiler refuses one that is
   * not shared or is sure to be shorter; the JVM can tell only the length.
   */
  @Intrinsic
  public static void require(Invocation at, Object array) {
    Int3 size = at.workgroupSize();
    int invocations = size.x() * size.y() * size.z();
    if (Array.getLength(array) < invocations) {
      throw new IllegalArgumentException(tooShort(Array.getLength(array), invocations));
    }
  }

  public static String tooShort(long length, long invocations) {
    return "the scratch array has %d elements, and the workgroup %d invocations"
        .formatted(length, invocations);
  }
}
