package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers addresses, loads and stores, and the indexing of values that has to go through memory. */
final class MemoryWriter {
  /** Arrays of more bytes than this are copied by a loop. */
  private static final int LARGEST_UNROLLED_COPY = 256;

  private final FunctionWriter function;
  private final ModuleWriter module;
  private final ModuleBuilder out;
  private final TypeTable types;

  /** For a root, its address; for a part of a constant table, where in the table it is. */
  private final @Nullable AccessChain[] addresses;

  private final Map<Type, AccessChain> temporaries = new HashMap<>();

  MemoryWriter(FunctionWriter function) {
    this.function = function;
    module = function.module;
    out = module.out;
    types = module.types;
    addresses = new AccessChain[function.instance.key.function().size];
  }

  void bind(Node root, AccessChain address) {
    addresses[root.index] = address;
  }

  /** The address that a node's path spells, which it accesses by its effects. */
  AccessChain accessed(Node node) {
    AccessChain address = address(node.args, 0, node.pathLength());
    module.globals.note(address.root(), node.operator);
    return address;
  }

  AccessChain address(Node[] args, int from, int to) {
    if (args[from].payload instanceof Payload.Descriptors) {
      AccessChain one = function.descriptors.select(args[from], args[from + 1]);
      for (int i = from + 2; i < to; i++) one = step(one, args[i]);
      return one;
    }
    boolean addressed = args[from].payload instanceof Payload.Addressed;
    AccessChain address =
        addressed
            ? AddressWriter.at(args[from], function.id(args[from + 1]), args[from].type())
            : root(args[from]);
    for (int i = from + (addressed ? 2 : 1); i < to; i++) address = step(address, args[i]);
    return address;
  }

  private AccessChain root(Node root) {
    if (root.operator == Operator.GLOBAL) return AccessChain.of(module.globals.root(root));
    AccessChain address = addresses[root.index];
    if (address == null) {
      Node length = root.payload instanceof Payload.LocalArray array ? array.length() : null;
      address =
          AccessChain.of(
              RootVariable.local(
                  function.local(root.type(), length, root.name), root.type(), length));
      bind(root, address);
      function.declare(root, address.root().id());
    }
    return address;
  }

  /** The storage class of a node's path, which a parameter may leave to its argument. */
  Storage storageAccessedBy(Node node) {
    if (node.pathLength() == 0) return Storage.FUNCTION;
    Storage declared = node.args[0].storage();
    return declared == Storage.ANY ? root(node.args[0]).root().storage() : declared;
  }

  private AccessChain step(AccessChain address, Node index) {
    if (AddressWriter.isAddressed(address) && address.type() instanceof Type.RuntimeArray) {
      return function.addresses.element(address, index);
    }
    if (address.type() instanceof Type.StorageImage) {
      return function.descriptors.texel(address, index);
    }
    if (ConstantNodes.picks(index, address.type())) return step(address, (int) index.bits());
    return address.then(
        new AccessChain.Step(runTimeIndex(index), Types.component(index.type()).isSigned(), -1));
  }

  private AccessChain step(AccessChain address, int position) {
    return address.then(
        new AccessChain.Step(
            module.constants.u32(position),
            false,
            address.type() instanceof Type.Struct ? position : -1));
  }

  /**
   * Folding can leave a constant out of range, in code that never runs; tools must not see it as
   * one.
   */
  Id runTimeIndex(Node index) {
    Id id = function.as32Bits(index);
    return index.isConstant() && Types.isInteger32(index.type())
        ? out.copyObject(function.type(index), id)
        : id;
  }

  Id pointer(AccessChain address) {
    RootVariable root = address.root();
    boolean addressed = AddressWriter.isAddressed(address);
    if (root.storage() != Storage.FUNCTION && !addressed) use(root);
    Id base = addressed ? function.addresses.block(root) : root.id();
    int wrapper = root.isWrapped() ? 1 : 0;
    Id[] indices = new Id[wrapper + address.steps().size()];
    if (indices.length == 0) return base;
    if (wrapper == 1) indices[0] = module.constants.u32(0);
    for (int i = wrapper; i < indices.length; i++) {
      indices[i] = address.steps().get(i - wrapper).index();
    }
    Id chain =
        out.accessChain(
            types.pointer(root.storage(), types.id(address.type(), root.layout())), base, indices);
    ModuleWriter.requireRoom(chain);
    return function.descriptors.derived(chain, base);
  }

  /** A laid-out array or struct is another type than its value, so it is read part by part. */
  Id load(AccessChain address) {
    Type type = address.type();
    Layout layout = address.root().layout();
    if (layout == null || type instanceof Type.Matrix) {
      types.computeWith(type);
      return loadWhole(types.id(type), address);
    }
    if (Types.isScalarOrVector(type)) {
      Id stored = loadWhole(types.id(type, layout), address);
      return Types.component(type) == Type.BOOL
          ? out.iNotEqual(
              types.id(type), stored, module.constants.filled(Types.like(type, Type.U32), 0))
          : stored;
    }
    if (isLarge(type, layout)) {
      AccessChain whole = temporary(type);
      copy(address, whole);
      return load(whole);
    }
    types.computeWith(type);
    Id[] parts = new Id[Types.count(type)];
    for (int i = 0; i < parts.length; i++) parts[i] = load(step(address, i));
    return out.compositeConstruct(types.id(type), parts);
  }

  void store(AccessChain address, Id value) {
    Type type = address.type();
    Layout layout = address.root().layout();
    if (layout == null || type instanceof Type.Matrix) {
      storeWhole(address, value);
    } else if (Types.isScalarOrVector(type)) {
      Id stored = value;
      if (Types.component(type) == Type.BOOL) {
        Type words = Types.like(type, Type.U32);
        stored =
            out.select(
                types.id(words),
                value,
                module.constants.filled(words, 1),
                module.constants.filled(words, 0));
      }
      storeWhole(address, stored);
    } else if (isLarge(type, layout)) {
      copy(spill(type, value), address);
    } else {
      for (int i = 0; i < Types.count(type); i++) {
        store(step(address, i), out.compositeExtract(types.id(Types.part(type, i)), value, i));
      }
    }
  }

  private Id loadWhole(Id type, AccessChain address) {
    return AddressWriter.isAddressed(address)
        ? function.addresses.load(type, address)
        : out.load(type, pointer(address));
  }

  private void storeWhole(AccessChain address, Id value) {
    if (AddressWriter.isAddressed(address)) function.addresses.store(address, value);
    else out.store(pointer(address), value);
  }

  private boolean isLarge(Type type, Layout layout) {
    return type instanceof Type.Array array
        && array.length() > 1
        && types.placement(layout).size(type) > LARGEST_UNROLLED_COPY;
  }

  /** Copies an array in a loop. */
  private void copy(AccessChain from, AccessChain to) {
    Id u32 = types.id(Type.U32);
    Id counter = function.local(Type.U32, null);
    Id header = out.newId();
    Id body = out.newId();
    Id next = out.newId();
    Id merge = out.newId();
    out.store(counter, module.constants.u32(0));
    out.branch(header);
    function.label(header);
    Id index = out.load(u32, counter);
    Id more =
        out.uLessThan(types.id(Type.BOOL), index, module.constants.u32(Types.count(from.type())));
    out.loopMerge(merge, next, Set.of());
    out.branchConditional(more, body, merge);
    function.label(body);
    AccessChain.Step step = new AccessChain.Step(index, false, -1);
    store(to.then(step), load(from.then(step)));
    out.branch(next);
    function.label(next);
    out.store(counter, out.iAdd(u32, index, module.constants.u32(1)));
    out.branch(header);
    function.label(merge);
  }

  private AccessChain temporary(Type type) {
    return temporaries.computeIfAbsent(
        type, unused -> AccessChain.of(RootVariable.local(function.local(type, null), type, null)));
  }

  private AccessChain spill(Type type, Id value) {
    AccessChain temporary = temporary(type);
    store(temporary, value);
    return temporary;
  }

  Id length(Node node) {
    RootVariable root = accessed(node).root();
    Id u32 = types.id(Type.U32);
    Node length = root.length();
    if (length != null) {
      return length.result == Type.U32
          ? function.id(length)
          : out.bitcast(u32, function.id(length));
    }
    use(root);
    return out.arrayLength(u32, root.id(), root.isWrapped() ? 0 : Types.count(root.type()) - 1);
  }

  /** Notes the variable behind a root, for the interface of the entry point. */
  private void use(RootVariable root) {
    Node global = root.global();
    boolean mayBePart =
        global != null
            && (global.payload instanceof Payload.Descriptors
                || root.storage() == Storage.UNIFORM_CONSTANT);
    function.instance.use(global != null && mayBePart ? module.globals.root(global) : root);
  }

  Id extract(Node node) {
    Node composite = node.args[0];
    Node index = node.args[1];
    boolean fixed = ConstantNodes.picks(index, composite.type());
    AccessChain table = composite.index < 0 ? null : addresses[composite.index];
    if (table == null
        && composite.isConstant()
        && !(composite.type() instanceof Type.Vector)
        && (!fixed || Types.depth(node.type()) > 1)) {
      table = AccessChain.of(module.globals.table(composite));
    }
    if (table != null) {
      AccessChain part = step(table, index);
      bind(node, part);
      return load(part);
    }
    Id whole = function.id(composite);
    if (fixed) return out.compositeExtract(function.type(node), whole, (int) index.bits());
    if (composite.type() instanceof Type.Vector) {
      return out.vectorExtractDynamic(function.type(node), whole, runTimeIndex(index));
    }
    return load(step(spill(composite.type(), whole), index));
  }

  Id insert(Node node) {
    Id whole = function.id(node.args[0]);
    Node index = node.args[1];
    Id part = function.id(node.args[2]);
    if (ConstantNodes.picks(index, node.type())) {
      return out.compositeInsert(function.type(node), part, whole, (int) index.bits());
    }
    if (node.type() instanceof Type.Vector) {
      return out.vectorInsertDynamic(function.type(node), whole, part, runTimeIndex(index));
    }
    AccessChain copy = spill(node.type(), whole);
    store(step(copy, index), part);
    return load(copy);
  }
}
