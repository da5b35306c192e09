package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Layouts;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.SpecConstant;
import java.util.stream.Collectors;

/** Something that NAME=VALUE can give a value to. */
sealed interface Parameter {
  /** What messages call it. */
  String label();

  DataType type();

  boolean required();

  default String describe() {
    DataType held = Layouts.unwrapped(type());
    DataType element = held instanceof DataType.RuntimeArray array ? array.element() : held;
    String fields = element instanceof DataType.Struct struct ? fieldsOf(struct) : "";
    return label() + " (" + held.describe() + fields + ")";
  }

  /** Numbers are given in the order of the fields, so a message must show it. */
  private static String fieldsOf(DataType.Struct struct) {
    return struct.members().stream()
        .map(member -> (member.type().describe() + " " + member.name()).strip())
        .collect(Collectors.joining(", ", ": ", ""));
  }

  record Resource(Binding binding, boolean required) implements Parameter {
    @Override
    public String label() {
      return binding.label();
    }

    @Override
    public DataType type() {
      return binding.type();
    }

    String slot() {
      return binding.set() + ":" + binding.binding();
    }
  }

  record Pushed(String label, long offset, DataType type, boolean required) implements Parameter {}

  record Constant(SpecConstant constant) implements Parameter {
    @Override
    public String label() {
      return constant.name().isEmpty() ? "spec:" + constant.specId() : constant.name();
    }

    @Override
    public DataType type() {
      return constant.type();
    }

    @Override
    public boolean required() {
      return false;
    }
  }
}
