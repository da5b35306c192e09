package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.AddressBuilder;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.tree.Node;

/**
 * Buffers that a kernel reaches by their device addresses, and not through bindings. It needs the
 * features bufferDeviceAddress and shaderInt64.
 *
 * <p>An address is a plain u64 value, so it can be stored, selected, compared and passed between
 * blocks. {@link #at} makes a pointer of one, and {@link Pointer#address} goes back:
 *
 * <pre>{@code
 * Type node = Type.struct("Node", Type.field("next", Type.U64), Type.field("weight", Type.F32));
 * AddressedMemory nodes = m.addressed("nodes");
 * Pointer at = k.variable("at", head);
 * k.whileLoop(() -> at.load().ne(0), loop -> {
 *   Pointer here = nodes.at(at.load(), node);
 *   sum.update(total -> total.add(here.field("weight").load()));
 *   at.store(here.field("next").load());
 * });
 * }</pre>
 *
 * <p>The pointers of one memory may overlap in any way. What is written through them must not be
 * used through another memory, or through a binding that this one does not {@link #include}. So a
 * memory that is only read stays fast beside one that is written.
 */
public final class AddressedMemory {
  private final TreeBuilder builder;
  private final Node memory;

  AddressedMemory(TreeBuilder builder, Node memory) {
    this.builder = builder;
    this.memory = memory;
  }

  /**
   * A pointer to data of any type at a 64-bit address, which must be aligned as the layout has it
   * for the type. A runtime array in it takes 64-bit indices, and has no length.
   */
  public Pointer at(Value address, Type type) {
    return at(address, type, 1);
  }

  /**
   * The same for an address that is also a multiple of {@code alignment}, a power of two. That lets
   * a driver join neighbouring accesses.
   */
  public Pointer at(Value address, Type type, int alignment) {
    return new Pointer(
        builder, AddressBuilder.place(builder, memory, address.node, type, alignment));
  }

  /** Declares that addresses of this memory may lie in a whole storage buffer of the module. */
  public void include(Pointer buffer) {
    builder.globals.include(memory, buffer.place);
  }
}
