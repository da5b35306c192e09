package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.pass.Evaluation;
import dev.jspirv.ir.internal.tree.Global;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Specialization;
import dev.jspirv.ir.internal.tree.Types;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares the variables and specialization constants of a module. */
public final class Globals {
  private final Builder builder;
  private final Set<Node> owned = new HashSet<>();
  private final Map<Long, Node> bindings = new HashMap<>();
  private final Map<Integer, Node> specIds = new HashMap<>();
  private final Map<BuiltIn, Node> inputs = new EnumMap<>(BuiltIn.class);
  private int lowestFree;

  Globals(Builder builder) {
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
        name, type, binding, new Global(Storage.STORAGE_BUFFER, binding, layout, null, null, null));
  }

  public Node view(String name, Place buffer, Type type) {
    Node root = buffer.path()[0];
    if (buffer.path().length != 1 || !owns(root) || buffer.storage() != Storage.STORAGE_BUFFER) {
      throw builder.expected("view " + name, "a whole storage buffer of this module", buffer);
    }
    Global of = root.detail(Global.class);
    Layout layout = laidOut(name, type, Objects.requireNonNull(of.layout()));
    return declare(
        name, type, new Global(of.storage(), of.binding(), layout, null, root.origin(), null));
  }

  public Node uniform(String name, Type type, Slot binding) {
    Layout layout = binding.layout().orElse(Layout.STD140);
    if (layout == Layout.STD430) {
      throw builder.expected("uniform " + name, "the layout STD140 or SCALAR", layout);
    }
    laidOut(name, builder.sized("uniform " + name, type), layout);
    return bind(
        name, type, binding, new Global(Storage.UNIFORM, binding, layout, null, null, null));
  }

  public Node image(String name, Type type, Slot binding) {
    if (!Types.isOpaque(type)) {
      throw builder.expected("image " + name, "an image or sampler type", type);
    }
    return bind(
        name, type, binding, new Global(Storage.UNIFORM_CONSTANT, binding, null, null, null, null));
  }

  public Node pushConstants(String name, Type type) {
    Layout layout = laidOut(name, builder.sized("push constants " + name, type), Layout.STD430);
    return declare(name, type, new Global(Storage.PUSH_CONSTANT, null, layout, null, null, null));
  }

  public Node workgroup(String name, Type type) {
    return plain(name, builder.sized("workgroup variable " + name, type), Storage.WORKGROUP, null);
  }

  public Node workgroupArray(String name, Type element, Node length) {
    requireExtent("length of " + name, length);
    if (length.isConstant()) return workgroup(name, Type.array(element, (int) length.bits));
    return plain(name, Type.runtimeArray(element), Storage.WORKGROUP, length);
  }

  public Node privateVariable(String name, Node initial) {
    if (!initial.isConstant()) {
      throw builder.expected("private variable " + name, "a constant to start from", initial);
    }
    return plain(name, initial.type(), Storage.PRIVATE, initial);
  }

  public Node input(BuiltIn which) {
    Node input = inputs.get(which);
    if (input == null) {
      input =
          declare(
              which.name().toLowerCase(Locale.ROOT),
              which.type(),
              new Global(Storage.INPUT, null, null, which, null, null));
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
    Node node = new Node(Kind.SPEC_CONSTANT, byDefault.type());
    node.name = Limits.requireText("name", name);
    node.detail = new Specialization(id, byDefault, null);
    builder.unfinished().specConstants.add(node);
    specIds.put(id, node);
    owned.add(node);
    return node;
  }

  public Node specOperation(Operation operation, Node left, Node right) {
    String what = "specialized " + operation.name().toLowerCase(Locale.ROOT);
    if (!EnumSet.of(
            Operation.ADD,
            Operation.SUB,
            Operation.MUL,
            Operation.DIV,
            Operation.SHL,
            Operation.SHR)
        .contains(operation)) {
      throw builder.expected(what, "ADD, SUB, MUL, DIV, SHL or SHR", operation);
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
    Node value = Evaluation.of(operation, a, b);
    if (value == null) {
      throw builder.expected(what, "defaults with a defined result", a + " and " + b);
    }
    if (left.isConstant() && right.isConstant()) return value;
    Node node = new Node(Kind.SPEC_CONSTANT, a.type(), left, right);
    node.name = "derived" + builder.unit.specConstants.size();
    node.detail = new Specialization(-1, value, operation);
    builder.unfinished().specConstants.add(node);
    owned.add(node);
    return node;
  }

  Node byDefault(Node node) {
    return node.detail instanceof Specialization spec && owns(node) ? spec.byDefault() : node;
  }

  void requireExtent(String what, Node extent) {
    Node value = byDefault(extent);
    if (!value.isConstant() || !Types.isInteger32(value.type()) || (int) value.bits < 1) {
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
          "no matrix of f16, or of f64 with two rows, in STD140, which spirv-cross cannot translate (use an array of columns)",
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
    if (Types.isScalarOrVector(type) || !seen.add(type)) return false;
    if (!(type instanceof Type.Struct struct)) return hasOddMatrix(Types.part(type, 0), seen);
    return struct.fields().stream().anyMatch(field -> hasOddMatrix(field.type(), seen));
  }

  private Node plain(String name, Type type, Storage storage, @Nullable Node extra) {
    return declare(name, type, new Global(storage, null, null, null, null, extra));
  }

  private Node bind(String name, Type type, Slot binding, Global global) {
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

  private Node declare(String name, Type type, Global global) {
    List<Node> globals = builder.unfinished().globals;
    Limits.require(globals.size() + 1L, Limits.GLOBALS, "global variables", builder.location());
    Node node = new Node(Kind.GLOBAL, type);
    node.name = Limits.requireText("name", name);
    node.detail = global;
    node.location = builder.location();
    globals.add(node);
    owned.add(node);
    return node;
  }
}
