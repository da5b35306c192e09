package dev.jspirv.vulkan;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;

/** Something that a program takes from its caller. */
sealed interface Parameter {
  /** What messages call it. */
  String label();

  DataType type();

  /** One that the entry point never uses needs no argument. */
  boolean used();

  /** A descriptor binding. */
  record Slot(Binding binding, boolean used) implements Parameter {
    @Override
    public String label() {
      return binding.label();
    }

    @Override
    public DataType type() {
      return binding.type();
    }
  }

  /** A member of the push-constant block. */
  record Pushed(String label, int offset, DataType type, boolean used) implements Parameter {}
}
