package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares module-level variables, and decorates them by how the lowered code uses them. */
final class GlobalTable {
  /** How the lowered code uses one memory. */
  private static final class Usage {
    boolean read;
    boolean written;
    boolean atomically;
    boolean plainly;
  }

  private record AddressedBlock(Node memory, Type type) {}

  /** The kinds of memory that some barrier or atomic orders. */
  final Set<Memory> ordered = EnumSet.noneOf(Memory.class);

  private final ModuleBuilder out;
  private final RequirementLog needs;
  private final TypeTable types;
  private final ConstantTable constants;
  private final Map<Node, RootVariable> roots = new HashMap<>();
  private final Map<Id, RootVariable> tables = new HashMap<>();
  private final Map<Node, Usage> usage = new HashMap<>();
  private final Map<Node, Id> descriptorTypes = new HashMap<>();
  private final Map<AddressedBlock, Id> addressedBlocks = new LinkedHashMap<>();

  GlobalTable(ModuleBuilder out, RequirementLog needs, TypeTable types, ConstantTable constants) {
    this.out = out;
    this.needs = needs;
    this.types = types;
    this.constants = constants;
  }

  /** Whether the host binds or fills it, so that it is declared even if unused. */
  static boolean isResource(Node node) {
    return node.payload(Payload.Global.class).binding() != null
        || node.storage() == Storage.PUSH_CONSTANT;
  }

  RootVariable root(Node node) {
    RootVariable root = roots.get(node);
    if (root == null) {
      root = declare(node, node.payload(Payload.Global.class));
      roots.put(node, root);
    }
    return root;
  }

  /** The Block that a pointer made from an address points to. */
  Id blockAt(RootVariable root) {
    Node memory = Objects.requireNonNull(root.global()).origin();
    return addressedBlocks.computeIfAbsent(
        new AddressedBlock(memory, root.type()),
        unused -> {
          needs.capability(Capability.PhysicalStorageBufferAddresses);
          types.store(root.type(), Storage.PHYSICAL);
          return types.block(
              String.valueOf(memory.name), root.type(), Objects.requireNonNull(root.layout()));
        });
  }

  /** The type of each descriptor of an array that has been declared. */
  Id descriptorType(Node array) {
    return Objects.requireNonNull(descriptorTypes.get(array));
  }

  boolean usesAddresses() {
    return !addressedBlocks.isEmpty();
  }

  /** A variable that holds a constant, so that it can be indexed at run time. */
  RootVariable table(Node constant) {
    return tables.computeIfAbsent(
        constants.id(constant),
        value -> {
          Id id = variable(Storage.PRIVATE, types.id(constant.type()), value);
          if (out.version().isAtLeast(1, 4)) out.decorate(id, Decoration.NonWritable);
          return new RootVariable(id, Storage.PRIVATE, constant.type(), null, null);
        });
  }

  void note(RootVariable root, Operator access) {
    if (root.global() == null || access.isPure()) return;
    Usage used = usage(root.global());
    used.read |= access.has(Effect.READS);
    used.written |= access.has(Effect.WRITES);
    if (access.has(Effect.ATOMIC)) used.atomically = true;
    else used.plainly = true;
  }

  private Usage usage(Node global) {
    Usage used = usage.get(global.origin());
    if (used == null) {
      used = new Usage();
      usage.put(global.origin(), used);
    }
    return used;
  }

  private RootVariable declare(Node node, Payload.Global global) {
    String name = String.valueOf(node.name);
    Type type = node.type();

    Id pointee;
    if (global.layout() != null) {
      types.store(type, global.storage());
      pointee =
          global instanceof Payload.PushConstants block && block.start() > 0
              ? types.blockFrom(block.start(), (Type.Struct) type, block.layout())
              : types.block(name, type, global.layout());
    } else {
      types.computeWith(type);
      pointee =
          global instanceof Payload.Shared shared && shared.length() != null
              ? out.typeArray(types.id(Types.part(type, 0)), constants.id(shared.length()))
              : types.id(type);
    }
    if (global instanceof Payload.Descriptors array) {
      descriptorTypes.put(node, pointee);
      if (array.count() == 0) needs.capability(Capability.RuntimeDescriptorArray);
      pointee =
          array.count() == 0
              ? out.typeRuntimeArray(pointee)
              : out.typeArray(pointee, constants.u32(array.count()));
    }
    Id id =
        variable(
            global.storage(),
            pointee,
            global instanceof Payload.Private own ? constants.id(own.initial()) : null);
    if (global instanceof Payload.Input input) decorate(id, BuiltInRow.of(input.builtIn()));
    else out.name(id, name);
    if (global instanceof Payload.Located located) decorate(id, located);
    if (global.binding() != null) {
      out.decorate(id, Decoration.DescriptorSet, global.binding().set());
      out.decorate(id, Decoration.Binding, global.binding().binding());
    }
    return new RootVariable(id, global.storage(), type, global.layout(), node);
  }

  private Id variable(Storage storage, Id pointee, @Nullable Id initial) {
    Limits.require(roots.size() + tables.size() + 1L, Limits.GLOBALS, "global variables");
    Id pointer = types.pointer(storage, pointee);
    StorageClass storageClass = Types.storageClass(storage);
    return initial == null
        ? out.variable(pointer, storageClass)
        : out.variable(pointer, storageClass, initial);
  }

  private void decorate(Id variable, BuiltInRow builtIn) {
    if (builtIn.capability() != null) needs.capability(builtIn.capability());
    out.decorate(variable, Decoration.BuiltIn, builtIn.decoration());
  }

  private void decorate(Id variable, Payload.Located located) {
    out.decorate(variable, Decoration.Location, located.location());
    List<Decoration> decorations =
        switch (located.interpolation()) {
          case SMOOTH -> List.of();
          case FLAT -> List.of(Decoration.Flat);
          case NO_PERSPECTIVE -> List.of(Decoration.NoPerspective);
          case CENTROID -> List.of(Decoration.Centroid);
          case NO_PERSPECTIVE_CENTROID -> List.of(Decoration.NoPerspective, Decoration.Centroid);
        };
    for (Decoration decoration : decorations) out.decorate(variable, decoration);
  }

  /**
   * Whether the lowered code writes a storage buffer or image, and so leaves it without
   * NonWritable.
   */
  boolean isWritten(Node global) {
    return global.payload(Payload.Global.class).binding() != null && usage(global).written;
  }

  /** Adds the decorations that depend on use. A buffer and its views count as one memory. */
  void finish(List<Node> globals) {
    addressedBlocks.forEach(this::finish);
    Set<Node> viewed = new HashSet<>();
    for (Node node : globals) {
      if (node.origin() != node) viewed.add(node.origin());
    }
    for (Node node : globals) {
      boolean isImage = node.type() instanceof Type.StorageImage;
      if (node.storage() != Storage.STORAGE_BUFFER && !isImage) continue;
      Id id = root(node).id();
      Usage used = usage(node);
      if (!used.written) {
        out.decorate(id, Decoration.NonWritable);
      } else if (!used.read && !used.atomically) {
        out.decorate(id, Decoration.NonReadable);
      }
      if (used.written && viewed.contains(node.origin())) out.decorate(id, Decoration.Aliased);
      // Without Coherent, no barrier makes one invocation's plain writes visible to another.
      boolean communicates =
          used.read
              && used.written
              && used.plainly
              && ordered.contains(isImage ? Memory.IMAGE : Memory.BUFFER);
      if (communicates
          || Objects.requireNonNull(node.payload(Payload.Global.class).binding()).isCoherent()) {
        out.decorate(id, Decoration.Coherent);
      }
    }
  }

  /** Memory behind addresses has no variable, so the members of its blocks are decorated. */
  private void finish(AddressedBlock block, Id id) {
    Usage used = usage(block.memory());
    boolean communicates = used.read && used.plainly && ordered.contains(Memory.BUFFER);
    if (used.written && !communicates) return;
    int members = block.type() instanceof Type.Struct struct ? struct.fields().size() : 1;
    for (int i = 0; i < members; i++) {
      out.memberDecorate(id, i, used.written ? Decoration.Coherent : Decoration.NonWritable);
    }
  }
}
