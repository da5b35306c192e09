package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.TexelFormat;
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

  /** One of an array of descriptors. */
  public static Place selected(TreeBuilder builder, Node root, Node index) {
    int count = root.payload(Payload.Descriptors.class).count();
    if (!Types.isInteger32(index.type())) {
      throw builder.expected("index into " + root, "i32 or u32", index.type());
    }
    if (index.isConstant() && (index.bits() < 0 || (count > 0 && index.bits() >= count))) {
      throw builder.expected(
          "index into " + root, count > 0 ? "0 to " + (count - 1) : "a number from 0", index);
    }
    if (index.scope != null) builder.cursor().use(index);
    return of(root, index);
  }

  /** The texel of a storage image, for atomics. */
  public Place texel(Cursor cursor, Node coordinates) {
    if (!(type instanceof Type.StorageImage image)
        || (image.format() != TexelFormat.R32I && image.format() != TexelFormat.R32UI)) {
      throw cursor.expected("imageTexel", "a storage image of the format R32I or R32UI", this);
    }
    Operator.IMAGE_READ.result(
        GivenOperands.of(cursor, Operator.IMAGE_READ, this, new Node[] {coordinates}));
    cursor.use(coordinates);
    return new Place(followedBy(coordinates), image.component());
  }

  /**
   * Whether it is more than a root and indices into its type, and so cannot be given to a function.
   */
  boolean isMadeInPlace() {
    return path[0].payload instanceof Payload.Descriptors
        || (path[0].type() instanceof Type.StorageImage && path.length > 1);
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
    if (isReadOnly() || !(storage().isWritable() || path[0].type() instanceof Type.StorageImage)) {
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
