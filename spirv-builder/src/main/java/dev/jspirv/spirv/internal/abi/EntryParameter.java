package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.SpecConstant;

/** Something that an entry point takes from its caller. */
public sealed interface EntryParameter {
  /** What messages call it. */
  String label();

  DataType type();

  /** One that the entry point never uses, or that has a default, needs no argument. */
  boolean required();

  /** A descriptor binding. */
  record Resource(Binding binding, boolean required) implements EntryParameter {
    @Override
    public String label() {
      return binding.label();
    }

    @Override
    public DataType type() {
      return binding.type();
    }

    /** Its set and number, as in {@code 1:2}. */
    public String slot() {
      return binding.set() + ":" + binding.binding();
    }
  }

  /** A member of the push-constant block. */
  record Pushed(String label, int offset, DataType type, boolean required)
      implements EntryParameter {}

  /** A specialization constant. */
  record Constant(SpecConstant constant) implements EntryParameter {
    @Override
    public String label() {
      return constant.name().isEmpty() ? slot() : constant.name();
    }

    @Override
    public DataType type() {
      return constant.type();
    }

    @Override
    public boolean required() {
      return false;
    }

    /** Its SpecId, as in {@code spec:2}. */
    public String slot() {
      return "spec:" + constant.specId();
    }
  }
}
