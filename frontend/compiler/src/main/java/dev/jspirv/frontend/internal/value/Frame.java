package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.OperandStack;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The locals and the operand stack at one point of a method. */
public final class Frame {
  public final @Nullable Val[] locals;
  public final OperandStack<Val> stack;

  public Frame(@Nullable Val[] locals, List<Val> stack) {
    this.locals = locals;
    this.stack = new OperandStack<>(stack);
  }

  public Frame copy() {
    return new Frame(locals.clone(), stack.values());
  }

  public Val local(int slot) {
    return Objects.requireNonNull(locals[slot], "the bytecode reads a local that it has not set");
  }

  public void push(Val value) {
    if (value != Val.Marker.VOID) stack.push(value);
  }

  public Val pop() {
    return stack.pop();
  }

  public Scalar popScalar() {
    return (Scalar) stack.pop();
  }

  public void update(Val older, Val newer) {
    if (!Val.identical(older, newer)) replace(value -> Val.identical(value, older), newer);
  }

  /** Puts a newer version of an object wherever the frame has an older one, or may have. */
  public void replaceVersions(Val older, Val newer) {
    UnaryOperator<Val> change = value -> Val.areVersions(value, older) ? newer : value;
    UnaryOperator<Val> within =
        value ->
            value instanceof Val.Union union
                    && union.options().stream().anyMatch(option -> Val.areVersions(option, older))
                ? new Val.Union(
                    union.tags(), union.which(), union.options().stream().map(change).toList())
                : change.apply(value);
    for (int slot = 0; slot < locals.length; slot++) {
      Val value = locals[slot];
      if (value != null) locals[slot] = within.apply(value);
    }
    stack.values().replaceAll(within);
  }

  /** Puts a newer version of a value wherever the frame has an older one. */
  private void replace(Predicate<Val> isOlder, Val newer) {
    for (int slot = 0; slot < locals.length; slot++) {
      Val value = locals[slot];
      if (value != null && isOlder.test(value)) locals[slot] = newer;
    }
    stack.values().replaceAll(value -> isOlder.test(value) ? newer : value);
  }
}
