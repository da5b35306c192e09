package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.FoldingRule;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Trait;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.LayoutCalculator;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.internal.abi.GuaranteeFlag;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/** Declares the variables and specialization constants of a module. */
public final class GlobalBuilder {
  private final TreeBuilder builder;
  private final Set<Node> owned = new HashSet<>();
  private final Map<Long, Node> bindings = new HashMap<>();
  private final Map<Integer, Node> specIds = new HashMap<>();
  private final Map<BuiltIn, Node> inputs = new EnumMap<>(BuiltIn.class);
  private final Map<List<Object>, Node> typedMemories = new HashMap<>();
  private final Map<GuaranteeFlag, Node> guarantees = new EnumMap<>(GuaranteeFlag.class);
  private int lowestFree;

  GlobalBuilder(TreeBuilder builder) {
    this.builder = builder;
  }

  boolean owns(Node node) {
    return owned.contains(node);
  }

  public Slot nextBinding() {
    while (bindings.containsKey((long) lowestFree)) lowestFree++;
    return Slot.at(0, lowestFree);
  }

  public Node buffer(String name, Type type, Slot binding) {
    Layout layout = laidOut(name, type, binding.layout().orElse(Layout.STD430));
    return bind(
        name, type, binding, new Payload.Buffer(Storage.STORAGE_BUFFER, binding, layout, null));
  }

  public Node view(String name, Place buffer, Type type) {
    Node root = buffer.path()[0];
    if (buffer.path().length != 1 || !owns(root) || buffer.storage() != Storage.STORAGE_BUFFER) {
      throw builder.expected("view " + name, "a whole storage buffer of this module", buffer);
    }
    Payload.Buffer of = root.payload(Payload.Buffer.class);
    Layout layout = laidOut(name, type, of.layout());
    return declare(
        name, type, new Payload.Buffer(of.storage(), of.binding(), layout, root.origin()));
  }

  /** Makes an array of descriptors of what {@code one} declares. */
  public Node several(int count, Supplier<Node> one) {
    if (count < 0) throw builder.expected("descriptor array", "a count from 0", count);
    Node root = one.get();
    root.payload = new Payload.Descriptors(root.payload(Payload.Global.class), count);
    return root;
  }

  public Node addressed(String name, Layout layout) {
    return declare(name, Type.runtimeArray(Type.U32), new Payload.Addressed(layout, null, 1));
  }

  Node addressedAs(Node memory, Type type, int alignment) {
    String name = String.valueOf(memory.name);
    Layout layout = memory.payload(Payload.Addressed.class).layout();
    return typedMemories.computeIfAbsent(
        List.of(memory, type, alignment),
        unused ->
            declare(
                name, type, new Payload.Addressed(laidOut(name, type, layout), memory, alignment)));
  }

  public void include(Node memory, Place buffer) {
    builder.unfinished();
    Node root = buffer.path()[0].origin();
    if (root == memory) return;
    if (buffer.path().length != 1 || !owns(root) || root.storage() != Storage.STORAGE_BUFFER) {
      throw builder.expected(
          "include", "a whole storage buffer of this module that no other memory includes", buffer);
    }
    Payload.Buffer bound = root.payload(Payload.Buffer.class);
    root.payload = new Payload.Buffer(bound.storage(), bound.binding(), bound.layout(), memory);
    memory.written |= root.written;
  }

  public Node uniform(String name, Type type, Slot binding) {
    Layout layout = binding.layout().orElse(Layout.STD140);
    if (layout == Layout.STD430) {
      throw builder.expected("uniform " + name, "the layout STD140 or SCALAR", layout);
    }
    laidOut(name, builder.sized("uniform " + name, type), layout);
    return bind(name, type, binding, new Payload.Buffer(Storage.UNIFORM, binding, layout, null));
  }

  public Node image(String name, Type type, Slot binding) {
    if (!Types.isOpaque(type)) {
      throw builder.expected("image " + name, "an image or sampler type", type);
    }
    return bind(name, type, binding, new Payload.Handle(binding));
  }

  public Node pushConstants(String name, Type type) {
    Layout layout = laidOut(name, builder.sized("push constants " + name, type), Layout.STD430);
    return declare(name, type, new Payload.PushConstants(layout, 0));
  }

  public Node pushConstants(String name, Type.Struct type, int start) {
    if (start < 0) throw builder.expected("push constants " + name, "a start from 0", start);
    Layout layout = laidOut(name, builder.sized("push constants " + name, type), Layout.STD430);
    // Refuses offsets that would overflow.
    new LayoutCalculator(layout).offsetsFrom(start, type);
    return declare(name, type, new Payload.PushConstants(layout, start));
  }

  public Node workgroup(String name, Type type) {
    return declare(
        name, builder.sized("workgroup variable " + name, type), new Payload.Shared(null));
  }

  public Node workgroupArray(String name, Type element, Node length) {
    requireExtent("length of " + name, length);
    if (length.isConstant()) return workgroup(name, Type.array(element, (int) length.bits()));
    return declare(name, Type.runtimeArray(element), new Payload.Shared(length));
  }

  public Node privateVariable(String name, Node initial) {
    if (!initial.isConstant()) {
      throw builder.expected("private variable " + name, "a constant to start from", initial);
    }
    return declare(name, initial.type(), new Payload.Private(initial));
  }

  public Node builtIn(BuiltIn which, Storage storage) {
    if (which.storage() != storage) {
      throw builder.expected("built-in", "an " + storage, which + ", an " + which.storage());
    }
    Node input = inputs.get(which);
    if (input == null) {
      input =
          declare(which.name().toLowerCase(Locale.ROOT), which.type(), new Payload.Input(which));
      inputs.put(which, input);
    }
    return input;
  }

  public Node specConstant(String name, int id, Node byDefault) {
    String what = "specialization constant " + name;
    if (!byDefault.isScalarConstant()) {
      throw builder.expected(what, "a scalar constant as its default", Cursor.describe(byDefault));
    }
    if (id < 0) throw builder.expected(what, "an id from 0", id);
    if (specIds.containsKey(id)) {
      throw builder.expected(what, "a free id", id + ", which " + specIds.get(id) + " has");
    }
    Node node =
        new Node(Operator.SPEC_CONSTANT, new Payload.Settable(id, byDefault), byDefault.type());
    node.name = Limits.requireText("name", name);

    builder.unfinished().specConstants.add(node);
    specIds.put(id, node);
    owned.add(node);
    return node;
  }

  public Node guarantee(GuaranteeFlag flag) {
    Node node = guarantees.get(flag);
    if (node == null) {
      node =
          new Node(
              Operator.SPEC_CONSTANT, new Payload.Promised(ConstantNodes.bool(false)), Type.BOOL);
      node.name = flag.debugName();
      builder.unfinished().specConstants.add(node);
      guarantees.put(flag, node);
      owned.add(node);
    }
    return node;
  }

  public Node specOperation(Operator operator, Node left, Node right) {
    String what = "specialized " + operator.label();
    FoldingRule folding = operator.folding();
    if (!operator.is(Trait.SPECIALIZES) || folding == null) {
      throw builder.expected(what, Operator.list(each -> each.is(Trait.SPECIALIZES)), operator);
    }
    Node a = byDefault(left);
    Node b = byDefault(right);
    if (!a.isConstant()
        || !b.isConstant()
        || !Types.isInteger32(a.type())
        || a.result != b.result) {
      throw builder.expected(
          what,
          "constants or specialization constants, both i32 or both u32",
          Cursor.describe(left) + " and " + Cursor.describe(right));
    }
    Type.Scalar type = Types.component(a.type());
    OptionalLong bits = folding.apply(type, a.bits(), b.bits());
    if (bits.isEmpty()) {
      throw builder.expected(what, "defaults with a defined result", a + " and " + b);
    }
    Node value = ConstantNodes.scalar(type, bits.getAsLong());
    if (left.isConstant() && right.isConstant()) return value;
    Node node =
        new Node(Operator.SPEC_CONSTANT, new Payload.Derived(operator, value), type, left, right);
    node.name = "derived" + builder.tree.specConstants.size();

    builder.unfinished().specConstants.add(node);
    owned.add(node);
    return node;
  }

  Node byDefault(Node node) {
    return node.payload instanceof Payload.Specialization spec && owns(node)
        ? spec.byDefault()
        : node;
  }

  void requireExtent(String what, Node extent) {
    Node value = byDefault(extent);
    if (!value.isConstant() || !Types.isInteger32(value.type()) || (int) value.bits() < 1) {
      throw builder.expected(
          what,
          "a positive 32-bit integer constant, or a specialization constant of this module with such a default",
          Cursor.describe(extent));
    }
  }

  private Layout laidOut(String name, Type type, Layout layout) {
    if (Types.isOpaque(type)) throw builder.expected("buffer " + name, "a data type", type);
    if (layout == Layout.STD140 && hasOddMatrix(type, new HashSet<>())) {
      throw builder.expected(
          name,
          "no matrix of f16, or of f64 with two rows, in STD140, which spirv-cross cannot translate ("
              + Advice.COLUMNS
              + ")",
          type);
    }
    // Refuses a type whose offsets would overflow.
    layout.size(type);
    return layout;
  }

  /** spirv-cross takes a std140 column for four components wide, which these two are not. */
  private static boolean hasOddMatrix(Type type, Set<Type> seen) {
    if (type instanceof Type.Matrix matrix) {
      Type component = Types.component(type);
      return component == Type.F16 || (component == Type.F64 && matrix.rows() == 2);
    }
    if (!Types.isComposite(type) || type instanceof Type.Vector || !seen.add(type)) return false;
    if (!(type instanceof Type.Struct struct)) return hasOddMatrix(Types.part(type, 0), seen);
    return struct.fields().stream().anyMatch(field -> hasOddMatrix(field.type(), seen));
  }

  Node bind(String name, Type type, Slot binding, Payload.Global global) {
    long key = (long) binding.set() << 32 | binding.binding();
    if (bindings.containsKey(key)) {
      throw builder.expected(
          name,
          "a free binding",
          binding.set()
              + ":"
              + binding.binding()
              + ", which "
              + bindings.get(key)
              + " has (see view)");
    }
    Node node = declare(name, type, global);
    bindings.put(key, node);
    return node;
  }

  Node declare(String name, Type type, Payload.Global global) {
    if (global.storage() != Storage.PRIVATE && Types.holdsCooperativeMatrix(type)) {
      throw builder.expected(name, "no cooperative matrix", type);
    }
    List<Node> globals = builder.unfinished().globals;
    Limits.require(globals.size() + 1L, Limits.GLOBALS, "global variables", builder.location());
    Node node = new Node(Operator.GLOBAL, global, type);
    node.name = Limits.requireText("name", name);

    node.location = builder.location();

    globals.add(node);
    owned.add(node);
    return node;
  }
}
