package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.ir.internal.type.Types;
import java.util.Locale;

/** Declares a shader's inputs and outputs, by the rules of "Shader Interfaces" in Vulkan. */
public final class InterfaceBuilder {
  /** Devices have a few dozen. */
  private static final int LOCATIONS = 1024;

  private InterfaceBuilder() {}

  public static Node declare(Cursor cursor, String name, Type type, Payload.Located located) {
    String what = located.storage().name().toLowerCase(Locale.ROOT) + " " + name;
    if (!(cursor.function.entryPoint instanceof StageInterface.Shader shader)) {
      throw cursor.expected(
          what, "the body of a vertex or fragment entry point", "that of " + cursor.function.name);
    }
    boolean isFragment = shader.stage() == Stage.FRAGMENT;
    boolean isInput = located.storage() == Storage.INPUT;
    boolean isColor = isFragment && !isInput;
    if (!fits(type, isColor)) {
      throw cursor.expected(
          what,
          "f32, i32, u32 or a vector of them" + (isColor ? "" : ", or a matrix of f32"),
          type);
    }
    Interpolation interpolation = located.interpolation();
    if (isFragment != isInput && interpolation != Interpolation.SMOOTH) {
      throw cursor.expected(
          what,
          "no interpolation, which is for what goes from a vertex to a fragment",
          interpolation);
    }
    if (isFragment
        && isInput
        && Types.component(type).isInteger()
        && interpolation != Interpolation.FLAT) {
      throw cursor.expected(what, "FLAT, since integers cannot be blended", interpolation);
    }
    requireFree(cursor, what, shader, located, span(type));
    Node node = cursor.builder.globals.declare(name, type, located);
    // No other entry point can then use it, so locations need only differ within this one.
    node.scope = cursor.function.body;
    shader.located().add(node);
    return node;
  }

  private static boolean fits(Type type, boolean isColor) {
    if (!Types.isScalarOrVector(type) && (isColor || !(type instanceof Type.Matrix))) return false;
    return Types.component(type) == Type.F32 || Types.isInteger32(Types.component(type));
  }

  private static int span(Type type) {
    return type instanceof Type.Matrix matrix ? matrix.columns() : 1;
  }

  private static void requireFree(
      Cursor cursor, String what, StageInterface.Shader shader, Payload.Located wanted, int span) {
    int first = wanted.location();
    if (first < 0 || first > LOCATIONS - span) {
      throw cursor.expected(what, "locations from 0 to " + (LOCATIONS - 1), first);
    }
    for (Node other : shader.located()) {
      Payload.Located taken = other.payload(Payload.Located.class);
      int shared = Math.max(first, taken.location());
      if (taken.storage() == wanted.storage()
          && shared < Math.min(first + span, taken.location() + span(other.type()))) {
        throw cursor.expected(what, "a free location", shared + ", which " + other + " has");
      }
    }
  }
}
