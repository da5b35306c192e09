package dev.jspirv.vulkan;

import java.util.Objects;

/**
 * How a fragment's colour, the source, meets the colour that is in the target. It is a plain value.
 */
public final class Blend {
  /** The source replaces the target. */
  public static final Blend NONE = of(Factor.ONE, Operation.ADD, Factor.ZERO);

  /** The source lies over the target, as far as its alpha says. */
  public static final Blend ALPHA =
      of(Factor.SOURCE_ALPHA, Operation.ADD, Factor.ONE_MINUS_SOURCE_ALPHA)
          .withAlpha(Factor.ONE, Operation.ADD, Factor.ONE_MINUS_SOURCE_ALPHA);

  /** Like {@link #ALPHA}, for a source whose colour has been multiplied by its alpha. */
  public static final Blend PREMULTIPLIED =
      of(Factor.ONE, Operation.ADD, Factor.ONE_MINUS_SOURCE_ALPHA);

  /** The source is added to the target. */
  public static final Blend ADD = of(Factor.ONE, Operation.ADD, Factor.ONE);

  /** What a channel is multiplied by. */
  public enum Factor {
    /** 0. */
    ZERO,
    /** 1. */
    ONE,
    /** The source's own channel. */
    SOURCE_COLOR,
    /** 1 less the source's own channel. */
    ONE_MINUS_SOURCE_COLOR,
    /** The target's own channel. */
    TARGET_COLOR,
    /** 1 less the target's own channel. */
    ONE_MINUS_TARGET_COLOR,
    /** The source's alpha. */
    SOURCE_ALPHA,
    /** 1 less the source's alpha. */
    ONE_MINUS_SOURCE_ALPHA,
    /** The target's alpha. */
    TARGET_ALPHA,
    /** 1 less the target's alpha. */
    ONE_MINUS_TARGET_ALPHA
  }

  /** What is made of the two products. */
  public enum Operation {
    /** Their sum. */
    ADD,
    /** The source less the target. */
    SUBTRACT,
    /** The target less the source. */
    REVERSE_SUBTRACT,
    /** The smaller, without the factors. */
    MIN,
    /** The larger, without the factors. */
    MAX
  }

  /**
   * The rule for one channel.
   *
   * @param source multiplies the fragment's channel
   * @param operation joins the two products
   * @param target multiplies the channel that is in the target
   */
  public record Equation(Factor source, Operation operation, Factor target) {
    /** Refuses nulls. */
    public Equation {
      Objects.requireNonNull(source, "source");
      Objects.requireNonNull(operation, "operation");
      Objects.requireNonNull(target, "target");
    }
  }

  private final Equation color;
  private final Equation alpha;

  private Blend(Equation color, Equation alpha) {
    this.color = color;
    this.alpha = alpha;
  }

  /** A blend with one rule for all four channels. */
  public static Blend of(Factor source, Operation operation, Factor target) {
    Equation equation = new Equation(source, operation, target);
    return new Blend(equation, equation);
  }

  /** This blend, with another rule for alpha. */
  public Blend withAlpha(Factor source, Operation operation, Factor target) {
    return new Blend(color, new Equation(source, operation, target));
  }

  /** The rule for red, green and blue. */
  public Equation color() {
    return color;
  }

  /** The rule for alpha. */
  public Equation alpha() {
    return alpha;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Blend that && color.equals(that.color) && alpha.equals(that.alpha);
  }

  @Override
  public int hashCode() {
    return Objects.hash(color, alpha);
  }

  @Override
  public String toString() {
    return "Blend[" + color + ", " + alpha + "]";
  }
}
