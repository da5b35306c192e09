package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.tree.Node;

/**
 * Several images or storage buffers of one type in one binding, of which code picks one by index.
 */
public final class DescriptorArray {
  private final TreeBuilder builder;
  private final Node root;

  DescriptorArray(TreeBuilder builder, Node root) {
    this.builder = builder;
    this.root = root;
  }

  /**
   * One of them, by an i32 or a u32; undefined out of range. The pointer cannot be passed to a
   * function, which can take the index instead.
   *
   * <p>The index may differ between invocations. Unless it is computed from constants, push
   * constants, uniform buffers and the workgroup's id alone, it is decorated NonUniform, and the
   * device needs the feature for non-uniform indexing of such arrays.
   */
  public Pointer at(Value index) {
    return new Pointer(builder, Place.selected(builder, root, index.node));
  }
}
