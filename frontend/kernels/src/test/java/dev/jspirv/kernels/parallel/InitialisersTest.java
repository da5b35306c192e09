package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Classes that a body is the first to use. */
class InitialisersTest {
  static int registered;
  static int zero;
  static int @Nullable [] table;

  static final class Called {
    static {
      registered += 10;
    }

    static int one() {
      return 1;
    }
  }

  static final class Made {
    static {
      registered += 100;
    }

    int one = 1;
  }

  static final class Filler {
    static {
      table = new int[4];
    }

    static void load() {}
  }

  static final class Broken {
    static final int SHARE = 1 / zero;

    static int one() {
      return 1;
    }
  }

  @Test
  void whatTheirInitialisersAssignIsSeen() {
    assertThat(CHECKER.sumLongs(1, i -> Called.one() + new Made().one + registered)).isEqualTo(112);
  }

  @Test
  void evenInAFieldThatCompilingHasReadAlready() {
    long length =
        CHECKER.sumLongs(
            1,
            i -> {
              if (table == null) Filler.load();
              return table == null ? 0 : table.length;
            });
    assertThat(length).isEqualTo(4);
  }

  @Test
  void oneThatFailsOnAMutableFieldIsThrown() {
    assertThatThrownBy(() -> CHECKER.sumLongs(1, i -> Broken.one()))
        .isInstanceOf(ExceptionInInitializerError.class);
  }
}
