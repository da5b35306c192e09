package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.Arrays;
import java.util.Set;

/** A pointer: a root and its indices. It is no node, but is spelt out by each access. */
public final class Place {
  private final Node[] path;
  private final Type type;

  private Place(Node[] path, Type type) {
    this.path = path;
    this.type = type;
  }

  public static Place of(Node root) {
    return new Place(new Node[] {root}, root.type());
  }

  static Place of(Node root, Node address) {
    return new Place(new Node[] {root, address}, root.type());
  }

  public Type type() {
    return type;
  }

  public Storage storage() {
    return path[0].storage();
  }

  public boolean isReadOnly() {
    if (path[0].operator != Operator.GLOBAL) return false;
    Slot binding = path[0].payload(Payload.Global.class).binding();
    return binding != null && binding.isReadOnly();
  }

  public Place at(TreeBuilder builder, Node index) {
    Type part = CompositeBuilder.partType(builder, type, index);
    if (index.scope != null) builder.cursor().use(index);
    return new Place(followedBy(index), part);
  }

  Node[] path() {
    return path;
  }

  Node[] followedBy(Node... more) {
    Node[] all = Arrays.copyOf(path, path.length + more.length);
    System.arraycopy(more, 0, all, path.length, more.length);
    return all;
  }

  void requireWritable(Cursor cursor, String what) {
    if (isReadOnly() || !(storage().isWritable() || type instanceof Type.StorageImage)) {
      throw cursor.expected(what, "a writable pointer", "the read-only " + this);
    }
  }

  void requireStage(Cursor cursor) {
    if (path[0].payload instanceof Payload.Input input) {
      cursor.requireStage(
          String.valueOf(path[0].name), Set.of(BuiltInRow.of(input.builtIn()).stage()));
    } else if (path[0].payload instanceof Payload.Shared) {
      cursor.requireStage("workgroup memory", Stage.WITH_WORKGROUPS);
    }
  }

  void markWritten() {
    path[0].origin().written = true;
  }

  @Override
  public String toString() {
    return storage() + " pointer to " + type + " in " + path[0];
  }
}
