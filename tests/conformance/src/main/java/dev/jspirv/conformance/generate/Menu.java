package dev.jspirv.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A weighted decision. Shrinking falls back on the first option, so that one must not recurse. */
public final class Menu<T> {
  record Option<T>(String name, int weight, Supplier<T> generator) {}

  private final Choices choices;
  private final String name;
  private final List<Option<T>> options = new ArrayList<>();

  Menu(Choices choices, String name) {
    this.choices = choices;
    this.name = name;
  }

  public Menu<T> add(String option, int weight, Supplier<T> generator) {
    options.add(new Option<>(option, weight, generator));
    return this;
  }

  public Menu<T> addIf(boolean possible, String option, int weight, Supplier<T> generator) {
    return possible ? add(option, weight, generator) : this;
  }

  public T pick() {
    return choices.decide(name, options);
  }
}
