package dev.jspirv.frontend.objects;

import dev.jspirv.kernel.Kernel;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** When classes are initialised (JVMS 5.5), and what their initialisers leave behind. */
final class InitialisingCases {
  private InitialisingCases() {}

  static final class Calling {
    static final int[] TABLE = new int[1];

    static {
      Called.wake();
    }
  }

  static final class Called {
    static {
      Calling.TABLE[0] = 11;
    }

    static void wake() {}
  }

  @Kernel
  @Expect(given = 0, gives = 11)
  static void anInitialiserStartsAnother(int[] v) {
    v[0] = Calling.TABLE[v[0]];
  }

  static final class Blank {
    static final int[] TABLE = new int[1];
  }

  static class Parent {
    static {
      Blank.TABLE[0] += 12;
    }

    static void wake() {}
  }

  static final class Child extends Parent {
    static int read(int i) {
      return Blank.TABLE[i];
    }
  }

  @Kernel
  @Expect(given = 0, gives = 12)
  static void aSuperclassComesFirst(int[] v) {
    v[0] = Child.read(v[0]);
  }

  @Kernel
  @Expect(given = 0, gives = 12)
  static void anEarlierCallInitialises(int[] v) {
    Parent.wake();
    v[0] = Blank.TABLE[v[0]];
  }

  static int mark(int amount) {
    return Blank.TABLE[0] += amount;
  }

  interface WithDefault {
    int MARK = mark(1);

    default int read() {
      return Blank.TABLE[0];
    }
  }

  interface WithoutDefault {
    int MARK = mark(100);
  }

  static final class Implementing implements WithDefault, WithoutDefault {}

  @Kernel
  @Expect(given = 0, gives = 1)
  static void onlyAnInterfaceWithADefaultComesWithItsClass(int[] v) {
    v[0] = new Implementing().read();
  }

  enum Boxed {
    SMALL(127, 127),
    LARGE(1 << 20, 1 << 20);

    final boolean isOneBox;

    Boxed(Integer first, Integer second) {
      isOneBox = first == second;
    }
  }

  @Kernel
  @Expect(
      given = {7, 7},
      gives = {1, 0})
  static void smallBoxesAreShared(int[] v) {
    v[0] = Boxed.SMALL.isOneBox ? 1 : 0;
    v[1] = Boxed.LARGE.isOneBox ? 1 : 0;
  }

  static final class Streamed {
    static final int[] TABLE = IntStream.of(5, 6).toArray();
    static final IntConsumer RAISE = amount -> TABLE[0] += amount;

    static {
      IntStream.of(1).forEach(RAISE);
    }
  }

  static final class Storing {
    static {
      Streamed.TABLE[0] += 30;
    }

    static void wake() {}
  }

  static final class Passing {
    static {
      IntStream.of(400).forEach(Streamed.RAISE);
    }

    static void wake() {}
  }

  static final class Copying {
    static final int FIRST = Streamed.TABLE[0];
  }

  @Kernel
  @Expect(given = 0, gives = 36)
  static void aWriteToATableThatTheJdkMadeCounts(int[] v) {
    Storing.wake();
    v[0] = Copying.FIRST;
  }

  @Kernel
  @Expect(given = 0, gives = 406)
  static void aLambdaThatTheJdkCallsCounts(int[] v) {
    Passing.wake();
    v[0] = Copying.FIRST;
  }

  static final class Broken {
    static final int[] TABLE = new int[1];

    static {
      TABLE[1] = 1;
    }

    static int twice(int x) {
      return 2 * x;
    }
  }

  @Kernel
  @Expect(given = 0, gives = 0)
  @Expect(given = 1, throwing = ExceptionInInitializerError.class)
  static void aClassWhoseInitialiserThrowsCannotBeUsed(int[] v) {
    if (v[0] > 0) v[0] = Broken.twice(v[0]);
  }

  @Kernel
  @Refused("Broken.TABLE")
  static void aFieldThatIsNeverSetHasNoValue(int[] v) {
    if (v[0] > 0) v[0] = Broken.TABLE[0];
  }

  interface Lookup extends IntUnaryOperator {
    default int last() {
      return applyAsInt(1);
    }
  }

  static final class BrokenInALambda {
    static final int LAST = ((Lookup) i -> (new int[1])[i]).last();

    static int twice(int x) {
      return 2 * x;
    }
  }

  @Kernel
  @Expect(given = 0, gives = 0)
  @Expect(given = 1, throwing = ExceptionInInitializerError.class)
  static void anInitialiserMayThrowInsideALambda(int[] v) {
    if (v[0] > 0) v[0] = BrokenInALambda.twice(v[0]);
  }

  static final class BrokenInTheJdk {
    static final int[] TABLE = Arrays.copyOfRange(new int[1], 2, 1);

    static int twice(int x) {
      return 2 * x;
    }
  }

  @Kernel
  @Expect(given = 0, gives = 0)
  @Expect(given = 1, throwing = ExceptionInInitializerError.class)
  static void anInitialiserMayThrowWhereItIsNotFollowed(int[] v) {
    if (v[0] > 0) v[0] = BrokenInTheJdk.twice(v[0]);
  }

  static final class Hen {
    static final int EGGS = Egg.FIRST.ordinal();

    static int twice(int x) {
      return 2 * x;
    }
  }

  enum Egg {
    FIRST(Hen.twice(0));

    Egg(int unused) {}

    static int thrice(int x) {
      return 3 * x;
    }
  }

  @Kernel
  @Expect(given = 1, gives = 6)
  static void aCycleThatFailsOnlyFromItsOtherEndDoesNotFail(int[] v) {
    v[0] = Egg.thrice(Hen.twice(v[0]));
  }
}
