package dev.jspirv.frontend.objects;

import dev.jspirv.kernel.Kernel;
import java.util.ArrayList;
import java.util.NoSuchElementException;

/** Paths that end in an exception. */
final class ThrowingCases {
  private ThrowingCases() {}

  @Kernel
  @Refused("try")
  static void aHandlerOnAThrowingPathIsNotDropped(int[] v) {
    if (v[0] == 0) {
      try {
        throw new ArithmeticException();
      } catch (ArithmeticException e) {
        v[0] = 1;
      }
    }
  }

  @Kernel
  @Refused("try")
  static void aFinallyOnAThrowingPathIsNotDropped(int[] v) {
    if (v[0] == 0) {
      try {
        throw new ArithmeticException();
      } finally {
        v[0] = 1;
      }
    }
  }

  @Kernel
  @Expect(given = 1, gives = 'b')
  @Expect(given = -1, throwing = StringIndexOutOfBoundsException.class)
  static void aStringHasItsOwnException(int[] v) {
    v[0] = "abc".charAt(v[0]);
  }

  @Kernel
  @Expect(given = 0, throwing = Error.class)
  @Expect(given = 1, throwing = StackOverflowError.class)
  @Expect(given = 2, throwing = NoSuchElementException.class)
  static void theJdksThrowablesComeBackAsThemselves(int[] v) {
    if (v[0] == 0) throw new Error();
    if (v[0] == 1) throw new StackOverflowError();
    throw new NoSuchElementException();
  }

  static final class Counted extends IllegalStateException {
    private static final long serialVersionUID = 1;

    Counted(int[] counter) {
      counter[0]++;
    }
  }

  record Loud(int[] counter) {
    @Override
    public String toString() {
      counter[0] += 10;
      return "loud";
    }
  }

  @Kernel
  @Expect(given = 0, gives = 11)
  static void usersCodeRunsWhereAMessageOrAnExceptionIsMade(int[] v) {
    RuntimeException made = new Counted(v);
    String message = "it is " + new Loud(v);
    if (v[0] < 0) throw new IllegalArgumentException(message, made);
  }

  /** Keeps its details in a collection, as the exceptions of commons-math do. */
  static final class Detailed extends ArithmeticException {
    private static final long serialVersionUID = 1;
    final ArrayList<Object> details = new ArrayList<>();
    int count;

    Detailed(Object... all) {
      for (Object detail : all) details.add(detail instanceof Object[] row ? row[0] : detail);
      count = details.size();
    }
  }

  @Kernel
  @Expect(given = 1, gives = 2)
  @Expect(given = -1, throwing = ArithmeticException.class)
  static void anExceptionMayFillCollectionsOfItsOwn(int[] v) {
    if (v[0] < 0) throw new Detailed(v[0], new Object[] {0});
    v[0]++;
  }

  @Kernel
  @Refused("can only throw it")
  static void whatSuchAnExceptionHoldsIsHidden(int[] v) {
    v[0] = new Detailed("one").count;
  }

  @Kernel
  @Refused("ArrayList")
  static void norCanItDecideAWriteOnTheWayToTheThrow(int[] v) {
    if (v[0] < 0) {
      Detailed made = new Detailed("one");
      if (made.count > 0) v[0] = 7;
      throw made;
    }
  }
}
