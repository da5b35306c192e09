package dev.jspirv.frontend.objects;

import dev.jspirv.frontend.objects.elsewhere.Account;
import dev.jspirv.kernel.Kernel;
import java.util.function.IntUnaryOperator;

/** Resolution and selection of members (JVMS 5.4). */
final class LinkingCases {
  private LinkingCases() {}

  interface Doubled extends IntUnaryOperator {
    int once(int x);

    @Override
    default int applyAsInt(int x) {
      return 2 * once(x);
    }
  }

  interface Step {
    int next(int x);

    default int skip(int x) {
      return next(next(x));
    }
  }

  interface Lazy extends Step {
    @Override
    default int skip(int x) {
      return x;
    }
  }

  interface Tagged {
    default int tag() {
      return 77;
    }
  }

  @Kernel
  @Expect(
      given = {4, 4, 0, 0},
      gives = {10, 4, 77, 1})
  static void aLambdaIsAnObjectOfItsOwnInterface(int[] v) {
    IntUnaryOperator doubled = (Doubled) x -> x + 1;
    v[0] = doubled.applyAsInt(v[0]);
    Step lazy = (Lazy) x -> x + 9;
    v[1] = lazy.skip(v[1]);
    Step tagged = (Step & Tagged) x -> x;
    v[2] = tagged instanceof Tagged has ? has.tag() : -1;
    v[3] = lazy instanceof Lazy && !(tagged instanceof Lazy) ? 1 : 0;
  }

  static class Secretive {
    private static final int[] CODES = {10};

    private int code() {
      return CODES[0];
    }

    int own() {
      return code();
    }
  }

  interface Public {
    int[] CODES = {20};

    default int code() {
      return 30;
    }
  }

  static final class Both extends Secretive implements Public {
    static int first() {
      return CODES[0];
    }
  }

  @Kernel
  @Expect(
      given = {0, 0, 0},
      gives = {30, 20, 10})
  static void privateMembersAreNeitherInheritedNorOverridden(int[] v) {
    Public both = new Both();
    v[0] = both.code();
    v[1] = Both.first();
    v[2] = new Both().own();
  }

  static final class Foreign extends Account {
    int fee() {
      return 1000;
    }

    @Override
    protected int bonus() {
      return 7;
    }
  }

  static final class ThroughOpen extends Account.Open {
    @Override
    public int fee() {
      return 50;
    }
  }

  @Kernel
  @Expect(
      given = {100, 100, 0},
      gives = {105, 55, 1000})
  static void overridingRespectsPackages(int[] v) {
    v[0] = new Foreign().balance(v[0]);
    v[1] = new ThroughOpen().balance(v[1]);
    v[2] = new Foreign().fee();
  }

  interface Heavy {
    int grams();

    default int compareTo(Heavy other) {
      return grams() - other.grams();
    }

    default int ordinal(int base) {
      return base + grams();
    }
  }

  enum Coin implements Heavy {
    GOLD(31),
    TIN(4);

    private final int grams;

    Coin(int grams) {
      this.grams = grams;
    }

    @Override
    public int grams() {
      return grams;
    }
  }

  @Kernel
  @Expect(
      given = {0, 0, 1},
      gives = {27, -1, 5})
  static void aMethodIsNotKnownByItsNameAlone(int[] v) {
    Heavy gold = Coin.GOLD;
    v[0] = gold.compareTo(Coin.TIN);
    v[1] = Coin.GOLD.compareTo(Coin.TIN);
    v[2] = Coin.TIN.ordinal(v[2]);
  }

  @Kernel
  @Expect(given = 1, gives = 1)
  @Expect(given = 0, throwing = NullPointerException.class)
  static void comparingAnEnumWithNullThrows(int[] v) {
    v[0] = Coin.TIN.compareTo(v[0] > 0 ? Coin.GOLD : null);
  }

  interface Source<T> {
    T get(int x);
  }

  static class Counter implements Source<Integer> {
    @Override
    public Integer get(int x) {
      return x + 1;
    }
  }

  static final class FastCounter extends Counter {
    @Override
    public Integer get(int x) {
      return super.get(x) * 10;
    }
  }

  @Kernel
  @Expect(given = 2, gives = 30)
  @Expect(given = -2, gives = -1)
  static void bridgesReachTheOverrider(int[] v) {
    Source<Integer> source = v[0] > 0 ? new FastCounter() : new Counter();
    v[0] = source.get(v[0]);
  }
}
