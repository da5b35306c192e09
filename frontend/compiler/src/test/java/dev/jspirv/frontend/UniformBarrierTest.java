package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Shared;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Common barriers that depend on an id or on written memory, and yet are uniform. */
class UniformBarrierTest {
  @Kernel(x = 8)
  static void untilSettled(Invocation at, int[] v, @Shared(1) int[] changed) {
    int me = at.localIndex();
    boolean again;
    do {
      if (me == 0) changed[0] = 0;
      at.barrier();
      if (v[me] > 1) {
        v[me] /= 2;
        Atomics.store(changed, 0, 1);
      }
      at.barrier();
      again = changed[0] != 0;
      at.barrier();
    } while (again);
  }

  @Kernel(x = 8)
  static void countInFirstElement(Invocation at, int[] row) {
    int me = at.localIndex();
    for (int turn = 0; turn < row[0]; turn++) {
      int next = row[1 + (me + 1) % 8];
      at.barrier();
      row[1 + me] = next;
      at.barrier();
    }
  }

  @Kernel(x = 8)
  static void rowFromGlobalId(Invocation at, int[] v, int rows, @Shared(8) int[] tile) {
    int row = at.globalId().x() / 8;
    if (row >= rows) return;
    int me = at.localIndex();
    tile[me] = v[row * 8 + me];
    at.barrier();
    v[row * 8 + me] = tile[7 - me];
  }

  @Kernel(x = 8)
  static void strided(Invocation at, int[] v, @Shared(8) int[] tile) {
    int me = at.localIndex();
    for (int i = me; i < 32; i += 8) {
      tile[me] = v[i];
      at.barrier();
      v[i] = tile[7 - me];
      at.barrier();
    }
  }

  @Test
  void eachCompilesWithNoHint() {
    Twice.agree(getClass(), "untilSettled", 8, IntStream.range(0, 8).map(i -> 9 * i).toArray());
    Twice.agree(getClass(), "countInFirstElement", 8, IntStream.range(3, 12).toArray());
    Twice.agree(getClass(), "rowFromGlobalId", 32, IntStream.range(0, 32).toArray(), 3);
    Twice.agree(getClass(), "strided", 8, IntStream.range(0, 32).toArray());
  }

  @Kernel(x = 8)
  static void toAnyLength(Invocation at, int[] v) {
    for (int i = at.localIndex(); i < v.length; i += 8) {
      at.barrier();
      v[i]++;
    }
  }

  @Kernel(x = 8)
  static void toAPromisedLength(Invocation at, int[] v) {
    for (int i = at.localIndex(); Hints.uniform(i < v.length); i += 8) {
      at.barrier();
      v[i]++;
    }
  }

  @Test
  void theRefusalSaysWhereTheHintGoes() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), "toAnyLength"))
        .hasMessageFindingMatch("wrap it in Hints.uniform.*\\s+for \\(int i = at.localIndex");
    Twice.agree(getClass(), "toAPromisedLength", 8, new int[16]);
  }

  @Kernel(x = 8)
  static void setThroughAPointer(Invocation at, int[] flags, LargeArray<Integer> same) {
    if (at.localIndex() == 0) Atomics.intAt(same.pointerTo(0)).store(1);
    if (Atomics.load(flags, 0) == 1) at.barrier();
  }

  record Flag(int isSet) {}

  @Kernel(x = 8)
  static void setAsAnotherClass(Invocation at, Flag[] flags, LargeArray<Integer> same) {
    if (at.localIndex() == 0) same.set(0, 1);
    if (flags[0].isSet() == 1) at.barrier();
  }

  @Test
  void aBufferThatAPointerMayWriteIsNotUniform() {
    for (String kernel : List.of("setThroughAPointer", "setAsAnotherClass")) {
      assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), kernel))
          .hasMessageContaining("only some invocations");
    }
  }
}
