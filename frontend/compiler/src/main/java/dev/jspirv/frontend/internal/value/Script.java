package dev.jspirv.frontend.internal.value;

import dev.jspirv.spirv.internal.abi.Printed;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The exact text of a string, as the host can make it from some of the kernel's scalars.
 *
 * @param size how many parts it has in all
 * @param builder present if it is what a {@code StringBuilder} holds
 */
public record Script(Printed text, List<Scalar> operands, int size, @Nullable Builder builder) {
  /** The most parts that a text is followed for. A choice can double them. */
  public static final int LARGEST = 150;

  /**
   * One state of a builder. Only the locals of one method learn of an append, so any other
   * reference to the builder still has the state before it, and so has the top of a loop.
   */
  public static final class Builder {
    private final @Nullable Object loop;
    private boolean hasChanged;

    /** {@code loop} stands for the innermost loop around the code, if there is one. */
    public Builder(@Nullable Object loop) {
      this.loop = loop;
    }

    public void noteChange() {
      hasChanged = true;
    }

    public boolean isCurrentIn(@Nullable Object innermost) {
      return !hasChanged && Objects.equals(loop, innermost);
    }
  }

  public static Script literal(String text) {
    return new Script(new Printed.Literal(text), List.of(), 1, null);
  }

  /** A text of some parts; null if one is unknown, or if they are too many. */
  public static @Nullable Script of(
      Function<List<Printed>, Printed> whole, List<Scalar> own, List<@Nullable Script> parts) {
    List<Printed> texts = new ArrayList<>();
    List<Scalar> operands = new ArrayList<>(own);
    int size = 1;
    for (Script part : parts) {
      if (part == null) return null;
      texts.add(part.text);
      operands.addAll(part.operands);
      size += part.size;
    }
    return size > LARGEST ? null : new Script(whole.apply(texts), operands, size, null);
  }

  /** Two texts in a row, without a level of nesting for each. */
  public static @Nullable Script joined(@Nullable Script first, @Nullable Script second) {
    if (first == null || second == null || first.size + second.size > LARGEST) return null;
    List<Printed> parts = new ArrayList<>();
    for (Printed text : List.of(first.text, second.text)) {
      for (Printed part : text instanceof Printed.Joined joined ? joined.parts() : List.of(text)) {
        if (part instanceof Printed.Literal more
            && !parts.isEmpty()
            && parts.getLast() instanceof Printed.Literal before) {
          parts.set(parts.size() - 1, new Printed.Literal(before.text() + more.text()));
        } else if (!part.equals(new Printed.Literal(""))) {
          parts.add(part);
        }
      }
    }
    List<Scalar> operands =
        Stream.concat(first.operands.stream(), second.operands.stream()).toList();
    return new Script(new Printed.Joined(parts), operands, first.size + second.size, null);
  }

  /** The same text in a builder, or with null in a string. */
  public Script heldBy(@Nullable Builder holder) {
    return new Script(text, operands, size, holder);
  }
}
