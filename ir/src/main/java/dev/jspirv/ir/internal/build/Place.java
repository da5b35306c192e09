package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Global;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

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

  public Type type() {
    return type;
  }

  public Storage storage() {
    return path[0].storage();
  }

  public boolean isReadOnly() {
    return path[0].detail instanceof Global global
        && global.binding() != null
        && global.binding().isReadOnly();
  }

  public Place at(Builder builder, Node index) {
    Type part = Composites.partType(builder, type, index);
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

  /** Adds an access whose arguments are this path, then the operands. */
  Node access(Cursor cursor, Kind kind, @Nullable Type result, int usage, Node... operands) {
    require(cursor, kind.name(), usage);
    Node node = cursor.add(kind, result, followedBy(operands));
    node.span = path.length;
    record(usage);
    return node;
  }

  void require(Cursor cursor, String what, int usage) {
    if ((usage & Node.WRITE) != 0
        && (isReadOnly() || !(storage().isWritable() || type instanceof Type.StorageImage))) {
      throw cursor.expected(
          what.toLowerCase(Locale.ROOT), "a writable pointer", "the read-only " + this);
    }
  }

  void record(int usage) {
    path[0].origin().usage |= usage;
  }

  @Override
  public String toString() {
    return storage() + " pointer to " + type + " in " + path[0];
  }
}
