package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Barrier;
import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers one instance of a routine: its signature, its calls, and the dispatch over its nodes. */
final class FunctionWriter {
  final ModuleWriter module;
  final ModuleBuilder out;
  final TypeTable types;
  final Instance instance;
  final MemoryWriter memory;

  private final Routine routine;
  private final @Nullable Id[] values;
  private final ValueWriter operations;
  private final DeviceWriter device;
  private Location line = Location.UNKNOWN;
  private int locals;

  FunctionWriter(ModuleWriter module, Instance instance) {
    this.module = module;
    this.instance = instance;
    out = module.out;
    types = module.types;
    routine = instance.key.routine();
    values = new Id[routine.size];
    memory = new MemoryWriter(this);
    operations = new ValueWriter(this);
    device = new DeviceWriter(this);
  }

  void write() {
    List<Id> parameterTypes = parameterTypes();
    Limits.require(
        parameterTypes.size(),
        Limits.PARAMETERS,
        "parameters of " + routine.name + ", counting each index of a pointer argument");
    Id result = resultType(routine);
    Id signature = out.typeFunction(result, parameterTypes);
    out.defining(instance.id).function(result, Set.of(), signature);
    out.name(instance.id, routine.label);
    Deque<Id> parameters = new ArrayDeque<>();
    for (Id type : parameterTypes) parameters.add(out.functionParameter(type));
    bindParameters(parameters);
    label(out.newId());
    new ControlWriter(this).body(routine.body);
    out.functionEnd();
  }

  private Id resultType(Routine of) {
    if (of.result == null) return out.typeVoid();
    types.computeWith(of.result);
    return types.id(of.result);
  }

  /** Value parameters come first; then for each pointer its variable, if new, and its indices. */
  private List<Id> parameterTypes() {
    List<Id> list = new ArrayList<>();
    for (Node parameter : routine.parameters) {
      if (parameter.kind.isRoot()) continue;
      module.needs.cause = parameter;
      types.computeWith(parameter.type());
      list.add(types.id(parameter.type()));
    }
    int slots = 0;
    for (Instance.Shape shape : instance.key.pointers()) {
      if (shape.slot() == slots) {
        slots++;
        list.add(types.pointer(Storage.FUNCTION, types.id(shape.rootType())));
      }
      for (int field : shape.fields()) {
        if (field < 0) list.add(types.id(Type.U32));
      }
    }
    return list;
  }

  private void bindParameters(Deque<Id> ids) {
    List<Node> pointers = new ArrayList<>();
    for (Node parameter : routine.parameters) {
      if (parameter.kind.isRoot()) pointers.add(parameter);
      else define(parameter, ids.removeFirst());
    }
    List<Root> slots = new ArrayList<>();
    for (int i = 0; i < pointers.size(); i++) {
      Instance.Shape shape = instance.key.pointers().get(i);
      if (shape.slot() == slots.size()) {
        slots.add(new Root(ids.removeFirst(), Storage.FUNCTION, shape.rootType(), null, null));
      }
      Address address =
          Address.of(
              shape.global() == null
                  ? slots.get(shape.slot())
                  : module.globals.root(shape.global()));
      for (int field : shape.fields()) {
        address =
            address.then(
                new Address.Step(
                    field < 0 ? ids.removeFirst() : module.constants.u32(field), false, field));
      }
      memory.bind(pointers.get(i), address);
    }
  }

  private Id call(Node node) {
    Call call = node.detail(Call.class);
    List<Id> args = new ArrayList<>();
    List<Address> pointers = new ArrayList<>();
    int next = 0;
    for (int span : call.spans()) {
      if (node.args[next].kind.isRoot()) pointers.add(memory.address(node.args, next, next + span));
      else args.add(id(node.args[next]));
      next += span;
    }
    List<Instance.Shape> shapes = new ArrayList<>();
    List<Id> slots = new ArrayList<>();
    for (Address pointer : pointers) {
      Root root = pointer.root();
      if (root.global() == null && !slots.contains(root.id())) {
        slots.add(root.id());
        args.add(root.id());
      }
      for (Address.Step step : pointer.steps()) {
        if (step.field() < 0) {
          args.add(step.isSigned() ? out.bitcast(types.id(Type.U32), step.index()) : step.index());
        }
      }
      shapes.add(
          new Instance.Shape(
              root.global(),
              slots.indexOf(root.id()),
              root.type(),
              pointer.steps().stream().map(Address.Step::field).toList()));
    }
    Instance callee =
        module.instance(
            new Instance.Key(
                call.callee(),
                shapes,
                call.callee().usesWorkgroupSize ? instance.key.workgroupSize() : List.of()));
    instance.callees.add(callee);
    Limits.require(
        args.size(),
        Limits.PARAMETERS,
        "arguments of a call, counting each index of a pointer",
        node.location);
    return out.functionCall(resultType(call.callee()), callee.id, args);
  }

  Id id(Node value) {
    return value.index < 0
        ? module.constants.id(value)
        : Objects.requireNonNull(values[value.index]);
  }

  Id type(Node value) {
    return types.id(value.type());
  }

  Id local(Type type, @Nullable String name) {
    Limits.require(++locals, Limits.LOCALS, "variables in a function");
    types.computeWith(type);
    Id id = out.variable(types.pointer(Storage.FUNCTION, types.id(type)), StorageClass.Function);
    if (module.debug && name != null) out.name(id, name);
    return id;
  }

  void label(Id label) {
    ModuleWriter.requireRoom(label);
    out.label(label);
    line = Location.UNKNOWN;
  }

  /** Notes that a node is the cause and the location of what is written next. */
  void begin(Node node) {
    module.needs.cause = node;
    Location location = node.location;
    if (!module.debug || (location.line() == line.line() && location.file().equals(line.file()))) {
      return;
    }
    if (location.isKnown()) out.line(out.string(location.file()), location.line(), 0);
    else out.noLine();
    line = location;
  }

  /** Writes a node that is not control flow. */
  void instruction(Node node) {
    boolean onlyMoves =
        node.kind == Kind.LOAD
            || node.kind == Kind.STORE
            || node.kind == Kind.CONVERT
            || node.kind == Kind.ASSUME_UNIFORM;
    if (!onlyMoves) {
      if (node.result != null) types.computeWith(node.result);
      for (Node arg : node.args) {
        if (!arg.kind.isRoot() && !arg.isConstant()) types.computeWith(arg.type());
      }
    }
    switch (node.kind) {
      case OPERATION -> define(node, operations.operation(node));
      case CONVERT -> {
        define(node, operations.convert(id(node.args[0]), node.args[0].type(), node.type()));
        if (node.bits != 0) out.decorate(id(node), Decoration.NoContraction);
      }
      case BITCAST -> define(node, out.bitcast(type(node), id(node.args[0])));
      case CONSTRUCT -> define(node, out.compositeConstruct(type(node), ids(node.args)));
      case EXTRACT -> define(node, memory.extract(node));
      case INSERT -> define(node, memory.insert(node));
      case SWIZZLE ->
          define(
              node,
              out.vectorShuffle(
                  type(node), id(node.args[0]), id(node.args[0]), node.detail(int[].class)));
      case ASSUME_UNIFORM -> values[node.index] = id(node.args[0]);
      case WORKGROUP_SIZE ->
          define(
              node,
              out.compositeConstruct(
                  type(node),
                  instance.key.workgroupSize().stream().map(module.constants::extent).toList()));
      case LOAD -> define(node, memory.load(memory.accessed(node, Node.READ)));
      case STORE -> memory.store(memory.accessed(node, Node.WRITE), id(node.last()));
      case ARRAY_LENGTH -> define(node, memory.length(node));
      case ATOMIC -> {
        if (node.result == null) device.atomicStore(node);
        else define(node, device.atomic(node));
      }
      case IMAGE_READ, IMAGE_SIZE, IMAGE_FETCH, IMAGE_SAMPLE -> define(node, device.image(node));
      case IMAGE_WRITE -> device.imageWrite(node);
      case SUBGROUP -> define(node, device.subgroup(node));
      case BARRIER -> device.barrier(node.detail(Barrier.class));
      case CALL -> define(node, call(node));
      default -> throw new IllegalStateException(node.kind + " is not an instruction");
    }
  }

  Id[] ids(Node[] nodes) {
    Id[] ids = new Id[nodes.length];
    for (int i = 0; i < ids.length; i++) ids[i] = id(nodes[i]);
    return ids;
  }

  /** An integer of any width as one of 32 bits, signed if it is. */
  Id as32Bits(Node integer) {
    Type.Scalar type = Types.component(integer.type());
    return type.bits() == 32
        ? id(integer)
        : operations.convert(id(integer), type, type.isSigned() ? Type.I32 : Type.U32);
  }

  private void define(Node node, Id id) {
    ModuleWriter.requireRoom(id);
    values[node.index] = id;
    if (!module.debug || node.name == null) return;
    // The validator refuses even a name on a narrow value that the module can only store.
    boolean narrow =
        node.result != null
            && Types.isScalarOrVector(node.result)
            && Types.component(node.result).bits() < 32;
    if (!narrow || (node.kind != Kind.LOAD && node.kind != Kind.CONVERT)) out.name(id, node.name);
  }
}
