package dev.jspirv.frontend.objects;

import dev.jspirv.kernel.Kernel;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * Where the compiler stands in for the JDK, or leaves code out, and could lose a write or a null.
 */
@SuppressWarnings({
  "unchecked",
  "unused",
  "serial",
  "ImmutableEnumChecker",
  "EnumOrdinal",
  "ReturnValueIgnored",
  "DeadException"
})
final class ShortcutCases {
  private ShortcutCases() {}

  record Inner(int x) {}

  record Outer(Inner inner, int y) {}

  static final class Holder {
    Inner inner = new Inner(1);
    Outer outer = new Outer(inner, 0);
  }

  @Kernel
  @Expect(
      given = {0, 0},
      gives = {-1, -1})
  @Expect(
      given = {1, 0},
      gives = {4, 4})
  static void aNullWithinARecordStaysNull(int[] v) {
    Inner[] inners = new Inner[2];
    inners[1] = new Inner(4);
    Outer[] outers = {new Outer(inners[v[0]], 1)};
    Holder holder = new Holder();
    holder.outer = outers.clone()[0];
    v[0] = outers[0].inner() == null ? -1 : outers[0].inner().x();
    v[1] = holder.outer.inner() == null ? -1 : holder.outer.inner().x();
  }

  static final class Cached {
    String text = "";

    @Override
    public String toString() {
      text = "cached";
      return text;
    }
  }

  @Kernel
  @Refused("escapes into the field")
  static void aStoreIntoAFieldIsNotLostInAMessage(int[] v) {
    Cached cached = new Cached();
    String.valueOf(cached);
    v[0] = cached.text.length();
  }

  @Kernel
  @Expect(given = 0, gives = 5)
  @Expect(given = 1, throwing = IllegalStateException.class)
  static void onTheWayToAThrowItMayBe(int[] v) {
    Cached cached = new Cached();
    if (v[0] == 1) throw new IllegalStateException("it is " + cached);
    v[0] = 5;
  }

  static final int[] TABLE = {1, 2};

  static final class Meddling extends RuntimeException {
    Meddling() {
      TABLE[0] = 9;
    }

    Meddling(Object[] cleared) {
      Arrays.fill(cleared, null);
    }
  }

  @Kernel
  @Refused("constant table")
  static void norIsAStoreIntoATable(int[] v) {
    new Meddling();
    v[0] = TABLE[0];
  }

  @Kernel
  @Refused("escapes into an array")
  static void norOneIntoAnArrayOfObjects(int[] v) {
    Object[] objects = {"a"};
    new Meddling(objects);
    v[0] = objects[0] == null ? 1 : 2;
  }

  static final class Counting implements Function<String, Object> {
    int calls;

    @Override
    public Object apply(String text) {
      return calls++;
    }
  }

  @Kernel
  @Refused("String.transform")
  static void aFunctionThatAStringWouldCallIsNotDropped(int[] v) {
    Counting counting = new Counting();
    "a".transform(counting);
    v[0] = counting.calls;
  }

  static final class Traced extends RuntimeException {
    int traces;

    Traced(boolean isWritable) {
      super("", null, true, isWritable);
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public Throwable fillInStackTrace() {
      traces++;
      return this;
    }
  }

  @Kernel
  @Expect(given = 0, gives = 0)
  @Expect(given = 5, gives = 1)
  static void theJdksConstructorCallsAnOverride(int[] v) {
    v[0] = new Traced(v[0] > 0).traces;
  }

  @Kernel
  @Expect(given = 0, gives = 3)
  static void aPartOfAStringLeavesTheStringAlone(int[] v) {
    CharSequence whole = "abc";
    whole.subSequence(0, 1);
    v[0] = whole.length();
  }

  interface InnerSource {
    Inner get();
  }

  @Kernel
  @Expect(given = 0, throwing = ClassCastException.class)
  @Expect(given = 1, throwing = ClassCastException.class)
  static void aMethodReferenceCastsItsResult(int[] v) {
    Supplier<?> letters = () -> 'c';
    IntSupplier numbers = ((Supplier<Integer>) letters)::get;
    InnerSource inners = ((Supplier<Inner>) letters)::get;
    v[0] = v[0] == 0 ? numbers.getAsInt() : inners.get() == null ? 1 : 2;
  }

  sealed interface Move permits Turn, Step {}

  enum Turn implements Move {
    LEFT,
    RIGHT
  }

  record Step(int length) implements Move {}

  @Kernel
  @Expect(given = 0, gives = -1)
  @Expect(given = 1, gives = -2)
  @Expect(given = 7, gives = 7)
  static void aCaseMayNameAConstantWithItsEnum(int[] v) {
    Move move = v[0] < 2 ? Turn.values()[v[0]] : new Step(v[0]);
    v[0] =
        switch (move) {
          case Turn.LEFT -> -1;
          case Turn.RIGHT -> -2;
          case Step step -> step.length();
        };
  }

  enum ByName {
    ONLY;

    final int[] table = {1};

    static {
      valueOf("ONLY").table[0] = 5;
    }
  }

  enum BySet {
    FIRST,
    SECOND;

    final int[] table = {1};

    static {
      EnumSet.complementOf(EnumSet.of(FIRST)).iterator().next().table[0] = 6;
    }
  }

  @Kernel
  @Expect(
      given = {0, 0},
      gives = {5, 6})
  static void anInitialiserReachesConstantsThatItDoesNotName(int[] v) {
    v[0] = ByName.ONLY.table[0];
    v[1] = BySet.SECOND.table[0];
  }

  static final class Shapeless {
    static final int[][] GRID = new int[0][-TABLE.length];

    static void use() {}
  }

  static final class Broken {
    static {
      if (TABLE.length == 2) throw new StackOverflowError() {};
    }

    static void use() {}
  }

  @Kernel
  @Expect(given = 0, throwing = ExceptionInInitializerError.class)
  @Expect(given = 1, throwing = StackOverflowError.class)
  static void anInitialiserFailsAsOnTheJvm(int[] v) {
    if (v[0] == 0) Shapeless.use();
    Broken.use();
  }
}
