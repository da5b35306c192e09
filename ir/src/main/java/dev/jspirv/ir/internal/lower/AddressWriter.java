package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.LayoutCalculator;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.MemoryAccess;
import java.util.Objects;
import java.util.Set;

/**
 * Lowers what is particular to pointers made from device addresses. The root of such a pointer has
 * the address, a u64, as its id.
 */
final class AddressWriter {

  private final FunctionWriter function;
  private final ModuleBuilder out;
  private final TypeTable types;

  AddressWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
    types = function.types;
  }

  static boolean isAddressed(AccessChain place) {
    return place.root().storage() == Storage.PHYSICAL;
  }

  /** {@code root} is that of any pointer into the same memory. */
  static AccessChain at(Node root, Id address, Type type) {
    Layout layout = root.payload(Payload.Addressed.class).layout();
    return AccessChain.of(new RootVariable(address, Storage.PHYSICAL, type, layout, root));
  }

  /** The pointer to the block that an access chain starts from. */
  Id block(RootVariable root) {
    Id block = function.module.globals.blockAt(root);
    return out.convertUToPtr(types.pointer(Storage.PHYSICAL, block), root.id());
  }

  Id addressOf(AccessChain place) {
    if (place.steps().isEmpty()) return place.root().id();
    return out.convertPtrToU(types.id(Type.U64), function.memory.pointer(place));
  }

  /** Drivers work out the offset of an access chain in 32 bits, so this one is worked out here. */
  AccessChain element(AccessChain array, Node index) {
    Type element = Types.part(array.type(), 0);
    Id u64 = types.id(Type.U64);
    Id stride = function.module.constants.filled(Type.U64, placement(array).stride(element));
    Id position = function.as64Bits(index);
    Id address = out.iAdd(u64, addressOf(array), out.iMul(u64, position, stride));
    return at(Objects.requireNonNull(array.root().global()), address, element);
  }

  /** The same place as an array's first element, which a cooperative matrix must start at. */
  AccessChain asFirstOfArray(AccessChain place) {
    Node root = Objects.requireNonNull(place.root().global());
    return at(root, addressOf(place), Type.runtimeArray(place.type()))
        .then(new AccessChain.Step(function.module.constants.u32(0), false, -1));
  }

  Id load(Id type, AccessChain place) {
    return out.load(
        type, function.memory.pointer(place), Set.of(MemoryAccess.Aligned), alignment(place));
  }

  void store(AccessChain place, Id value) {
    out.store(
        function.memory.pointer(place), value, Set.of(MemoryAccess.Aligned), alignment(place));
  }

  private Operand alignment(AccessChain place) {
    LayoutCalculator placement = placement(place);
    Type type = place.root().type();
    Node root = Objects.requireNonNull(place.root().global());
    int promised = type.equals(root.type()) ? root.payload(Payload.Addressed.class).alignment() : 1;
    int multiples = Math.max(promised, placement.alignment(type));
    for (AccessChain.Step step : place.steps()) {
      Type part = Types.part(type, step.field());
      if (type instanceof Type.Struct struct) multiples |= placement.offsets(struct)[step.field()];
      else multiples |= type instanceof Type.Vector ? placement.size(part) : placement.stride(part);
      type = part;
    }
    return Operand.of(Integer.lowestOneBit(multiples));
  }

  private LayoutCalculator placement(AccessChain place) {
    return types.placement(Objects.requireNonNull(place.root().layout()));
  }
}
