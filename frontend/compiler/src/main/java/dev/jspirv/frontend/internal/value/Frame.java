package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.OperandStack;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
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

  /** Puts a newer version of a value wherever the frame has an older one. */
  public void replace(Predicate<Val> isOlder, Val newer) {
    for (int slot = 0; slot < locals.length; slot++) {
      Val value = locals[slot];
      if (value != null && isOlder.test(value)) locals[slot] = newer;
    }
    stack.values().replaceAll(value -> isOlder.test(value) ? newer : value);
  }
}
