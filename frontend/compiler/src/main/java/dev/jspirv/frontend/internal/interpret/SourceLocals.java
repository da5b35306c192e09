package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.DebugLevel;

/** Keeps the names and values of one method's local variables, as far as the debug level asks. */
final class SourceLocals {
  /** The most numbers of one object that are shown. */
  private static final int MOST_FIELDS = 64;

  private final Emitter emit;
  private final Bytecode code;
  private final boolean showsValues;
  private int room;

  SourceLocals(Emitter emit, MethodInfo method) {
    this.emit = emit;
    code = method.code();
    showsValues = emit.module().debug() == DebugLevel.FULL && !method.owner().isBuiltIn();
  }

  /** Notes the parameters, as a call begins. */
  void enter(Frame frame) {
    for (int slot = 0; showsValues && slot < frame.locals.length; slot++) {
      Val value = frame.locals[slot];
      String name = code.localName(slot, 0);
      if (value != null && name != null) showAll(name, value);
    }
  }

  /** Notes what the instruction at a position has put in a slot. */
  void stored(int slot, int position, Val value) {
    if (emit.module().debug() == DebugLevel.NONE) return;
    String name = code.localName(slot, position + 1);
    if (name == null) return;
    if (value instanceof Scalar scalar) scalar.value().named(name);
    if (showsValues) showAll(name, value);
  }

  /** Notes an increment. */
  void stepped(int slot, int position, Scalar value) {
    if (showsValues) stored(slot, position, value);
  }

  private void showAll(String name, Val value) {
    room = MOST_FIELDS;
    show(name, value);
  }

  /** An object has no memory, so each of its numbers is shown as a variable: {@code point.x}. */
  private void show(String name, Val value) {
    if (room-- <= 0) return;
    if (value instanceof Scalar scalar) {
      emit.function().code().debugValue(name, scalar.value());
    } else if (value instanceof Val.Struct object && !object.isBeingBuilt()) {
      for (int i = 0; i < object.layout().slots().size(); i++) {
        show(name + "." + object.layout().slots().get(i).name(), object.parts().get(i));
      }
    }
  }
}
