package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Global;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares module-level variables, and decorates them by how the lowered code uses them. */
final class GlobalTable {
  /** A bit beside those of {@link Node#usage}: there is an access that is not atomic. */
  private static final int PLAIN = 8;

  /** The kinds of memory that some barrier or atomic orders. */
  final Set<Memory> ordered = EnumSet.noneOf(Memory.class);

  private final ModuleBuilder out;
  private final Needs needs;
  private final TypeTable types;
  private final ConstantTable constants;
  private final Map<Node, Root> roots = new HashMap<>();
  private final Map<Id, Root> tables = new HashMap<>();
  private final Map<Node, Integer> usage = new HashMap<>();

  GlobalTable(ModuleBuilder out, Needs needs, TypeTable types, ConstantTable constants) {
    this.out = out;
    this.needs = needs;
    this.types = types;
    this.constants = constants;
  }

  /** Whether the host binds or fills it, so that it is declared even if unused. */
  static boolean isResource(Node node) {
    return node.detail(Global.class).binding() != null || node.storage() == Storage.PUSH_CONSTANT;
  }

  Root root(Node node) {
    Root root = roots.get(node);
    if (root == null) {
      root = declare(node, node.detail(Global.class));
      roots.put(node, root);
    }
    return root;
  }

  /** A variable that holds a constant, so that it can be indexed at run time. */
  Root table(Node constant) {
    return tables.computeIfAbsent(
        constants.id(constant),
        value -> {
          Id id = variable(Storage.PRIVATE, types.id(constant.type()), value);
          if (out.version().isAtLeast(1, 4)) out.decorate(id, Decoration.NonWritable);
          return new Root(id, Storage.PRIVATE, constant.type(), null, null);
        });
  }

  void note(Root root, int access) {
    if (root.global() != null && access != 0) {
      usage.merge(
          root.global().origin(),
          access | ((access & Node.ATOMIC) == 0 ? PLAIN : 0),
          (a, b) -> a | b);
    }
  }

  private Root declare(Node node, Global global) {
    String name = String.valueOf(node.name);
    Type type = node.type();
    Node extra = global.extra();
    Id pointee;
    if (global.layout() != null) {
      types.store(type, global.storage());
      pointee = types.block(name, type, global.layout());
    } else {
      types.computeWith(type);
      pointee =
          type instanceof Type.RuntimeArray array
              ? out.typeArray(
                  types.id(array.element()), constants.id(Objects.requireNonNull(extra)))
              : types.id(type);
    }
    Id id =
        variable(
            global.storage(),
            pointee,
            global.storage() == Storage.PRIVATE
                ? constants.id(Objects.requireNonNull(extra))
                : null);
    if (global.builtIn() == null) out.name(id, name);
    else out.decorate(id, Decoration.BuiltIn, builtIn(global.builtIn()));
    if (global.binding() != null) {
      out.decorate(id, Decoration.DescriptorSet, global.binding().set());
      out.decorate(id, Decoration.Binding, global.binding().binding());
    }
    return new Root(id, global.storage(), type, global.layout(), node);
  }

  private Id variable(Storage storage, Id pointee, @Nullable Id initial) {
    Limits.require(roots.size() + tables.size() + 1L, Limits.GLOBALS, "global variables");
    Id pointer = types.pointer(storage, pointee);
    StorageClass storageClass = TypeTable.storageClass(storage);
    return initial == null
        ? out.variable(pointer, storageClass)
        : out.variable(pointer, storageClass, initial);
  }

  private dev.jspirv.spirv.grammar.BuiltIn builtIn(BuiltIn which) {
    if (which.name().contains("SUBGROUP")) {
      needs.capability(
          which.name().endsWith("MASK")
              ? Capability.GroupNonUniformBallot
              : Capability.GroupNonUniform);
    }
    return dev.jspirv.spirv.grammar.BuiltIn.valueOf(
        switch (which) {
          case GLOBAL_ID -> "GlobalInvocationId";
          case LOCAL_ID -> "LocalInvocationId";
          case LOCAL_INDEX -> "LocalInvocationIndex";
          case WORKGROUP_ID -> "WorkgroupId";
          case NUM_WORKGROUPS -> "NumWorkgroups";
          case SUBGROUP_SIZE -> "SubgroupSize";
          case SUBGROUP_INVOCATION_ID -> "SubgroupLocalInvocationId";
          case SUBGROUP_ID -> "SubgroupId";
          case NUM_SUBGROUPS -> "NumSubgroups";
          case SUBGROUP_EQ_MASK -> "SubgroupEqMask";
          case SUBGROUP_GE_MASK -> "SubgroupGeMask";
          case SUBGROUP_GT_MASK -> "SubgroupGtMask";
          case SUBGROUP_LE_MASK -> "SubgroupLeMask";
          case SUBGROUP_LT_MASK -> "SubgroupLtMask";
        });
  }

  /** Adds the decorations that depend on use. A buffer and its views count as one memory. */
  void finish(List<Node> globals) {
    Set<Node> viewed = new HashSet<>();
    for (Node node : globals) {
      if (node.origin() != node) viewed.add(node.origin());
    }
    for (Node node : globals) {
      boolean isImage = node.type() instanceof Type.StorageImage;
      if (node.storage() != Storage.STORAGE_BUFFER && !isImage) continue;
      Id id = root(node).id();
      int used = usage.getOrDefault(node.origin(), 0);
      boolean read = (used & Node.READ) != 0;
      boolean written = (used & Node.WRITE) != 0;
      if (!written) {
        out.decorate(id, Decoration.NonWritable);
      } else if (!read && (used & Node.ATOMIC) == 0) {
        out.decorate(id, Decoration.NonReadable);
      }
      if (written && viewed.contains(node.origin())) out.decorate(id, Decoration.Aliased);
      // Without Coherent, no barrier makes one invocation's plain writes visible to another.
      boolean communicates =
          read
              && written
              && (used & PLAIN) != 0
              && ordered.contains(isImage ? Memory.IMAGE : Memory.BUFFER);
      if (communicates
          || Objects.requireNonNull(node.detail(Global.class).binding()).isCoherent()) {
        out.decorate(id, Decoration.Coherent);
      }
    }
  }
}
