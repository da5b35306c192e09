package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/** The JVM's operand stack, with one entry for each value, be it one slot wide or two. */
public final class OperandStack<T> {
  private final List<T> values;

  public OperandStack(List<T> values) {
    this.values = new ArrayList<>(values);
  }

  /** The values themselves, bottom first. */
  public List<T> values() {
    return values;
  }

  public void push(T value) {
    values.add(value);
  }

  public T pop() {
    return values.removeLast();
  }

  /** Takes the top values, and gives them bottom first. */
  public List<T> pop(int count) {
    List<T> taken = new ArrayList<>(count);
    for (int i = values.size() - count; i < values.size(); i++) taken.add(values.get(i));
    for (int i = 0; i < count; i++) values.removeLast();
    return taken;
  }

  /** Runs an instruction from POP to SWAP. */
  public void shuffle(int opcode, Predicate<T> isWide) {
    switch (opcode) {
      case Opcodes.POP -> pop();
      case Opcodes.POP2 -> pop(valuesIn(2, isWide));
      case Opcodes.DUP -> push(values.getLast());
      case Opcodes.SWAP -> push(values.remove(values.size() - 2));
      default -> {
        int form = opcode - Opcodes.DUP;
        int copiedSlots = form / 3 + 1;
        int size = values.size();
        List<T> copy = List.copyOf(values.subList(size - valuesIn(copiedSlots, isWide), size));
        values.addAll(size - valuesIn(copiedSlots + form % 3, isWide), copy);
      }
    }
  }

  private int valuesIn(int slots, Predicate<T> isWide) {
    int count = 0;
    for (int taken = 0; taken < slots; count++) {
      taken += isWide.test(values.get(values.size() - 1 - count)) ? 2 : 1;
    }
    return count;
  }
}
