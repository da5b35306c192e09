package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.debug.DebugDeclarations;
import dev.jspirv.ir.internal.debug.FunctionScopes;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Encoding;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Trait;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers one instance of a function: its signature, its calls, and the dispatch over its nodes. */
final class FunctionWriter {
  final ModuleWriter module;
  final ModuleBuilder out;
  final TypeTable types;
  final FunctionInstance instance;
  final MemoryWriter memory;
  final PhiWriter phis;
  final AddressWriter addresses;
  final DescriptorWriter descriptors;

  private final FunctionTree function;
  private final @Nullable Id[] values;
  private final ValueWriter operations;
  private final CollectiveWriter collectives;
  private final ImageWriter images;
  private Location line = Location.UNKNOWN;
  private int lineCall;
  private @Nullable FunctionScopes scopes;
  private @Nullable Id block;
  private int locals;

  FunctionWriter(ModuleWriter module, FunctionInstance instance) {
    this.module = module;
    this.instance = instance;
    out = module.out;
    types = module.types;
    function = instance.key.function();
    values = new Id[function.size];
    memory = new MemoryWriter(this);
    phis = new PhiWriter(this, function);
    addresses = new AddressWriter(this);
    descriptors = new DescriptorWriter(this);
    operations = new ValueWriter(this);
    collectives = new CollectiveWriter(this);
    images = new ImageWriter(this);
  }

  void write() {
    List<Id> parameterTypes = parameterTypes();
    if (parameterTypes.size() > Limits.PARAMETERS) {
      Limits.require(
          parameterTypes.size(),
          Limits.PARAMETERS,
          "parameters of " + function.name + ", counting each index of a pointer argument");
    }
    Id result = resultType(function);
    Id signature = out.typeFunction(result, parameterTypes);
    out.defining(instance.id).function(result, Set.of(), signature);
    out.name(instance.id, function.label);
    Deque<Id> parameters = new ArrayDeque<>();
    for (Id type : parameterTypes) parameters.add(out.functionParameter(type));
    bindParameters(parameters);
    label(out.newId());
    if (module.source != null) describe(module.source);
    new ControlWriter(this).body(function.body);
    out.functionEnd();
  }

  private void describe(DebugDeclarations source) {
    scopes = new FunctionScopes(source, function, instance.id);
    for (Node parameter : function.parameters) {
      if (!parameter.operator.isRoot()) show(String.valueOf(parameter.name), parameter);
    }
  }

  /** Copies a value to where a debugger finds a variable of the source. */
  private void show(String name, Node value) {
    if (scopes == null) return;
    scopes.assign(
        name, value.type(), () -> local(value.type(), name), home -> out.store(home, id(value)));
  }

  /** Describes a variable that has just been given its memory. */
  void declare(Node variable, Id id) {
    if (module.raw != null) module.raw.decorate(id, function.decorationsOf(variable));
    if (scopes != null && variable.name != null && variable.payload == Payload.Local.PLAIN) {
      scopes.declare(variable.name, variable.type(), variable.location, id);
    }
  }

  private Id resultType(FunctionTree of) {
    if (of.result == null) return out.typeVoid();
    types.computeWith(of.result);
    return types.id(of.result);
  }

  /** Value parameters come first; then for each pointer its variable, if new, and its indices. */
  private List<Id> parameterTypes() {
    List<Id> list = new ArrayList<>();
    for (Node parameter : function.parameters) {
      if (parameter.operator.isRoot()) continue;
      module.needs.cause = parameter;
      types.computeWith(parameter.type());
      list.add(types.id(parameter.type()));
    }
    int slots = 0;
    for (FunctionInstance.Shape shape : instance.key.pointers()) {
      if (shape.slot() == slots) {
        slots++;
        list.add(localType(shape.rootType(), shape.length()));
      }
      if (shape.isAddressed()) list.add(types.id(Type.U64));
      for (int field : shape.fields()) {
        if (field < 0) list.add(types.id(Type.U32));
      }
    }
    return list;
  }

  private void bindParameters(Deque<Id> ids) {
    List<Node> pointers = new ArrayList<>();
    for (Node parameter : function.parameters) {
      if (parameter.operator.isRoot()) pointers.add(parameter);
      else define(parameter, ids.removeFirst());
    }
    List<RootVariable> slots = new ArrayList<>();
    for (int i = 0; i < pointers.size(); i++) {
      FunctionInstance.Shape shape = instance.key.pointers().get(i);
      if (shape.slot() == slots.size()) {
        slots.add(RootVariable.local(ids.removeFirst(), shape.rootType(), shape.length()));
      }
      AccessChain address =
          shape.isAddressed()
              ? AddressWriter.at(
                  Objects.requireNonNull(shape.global()), ids.removeFirst(), shape.rootType())
              : AccessChain.of(
                  shape.global() == null
                      ? slots.get(shape.slot())
                      : module.globals.root(shape.global()));
      for (int field : shape.fields()) {
        address =
            address.then(
                new AccessChain.Step(
                    field < 0 ? ids.removeFirst() : module.constants.u32(field), false, field));
      }
      memory.bind(pointers.get(i), address);
    }
  }

  private Id call(Node node) {
    Payload.Call call = node.payload(Payload.Call.class);
    List<Id> args = new ArrayList<>();
    List<AccessChain> pointers = new ArrayList<>();
    int next = 0;
    for (int span : call.spans()) {
      if (node.args[next].operator.isRoot()) {
        pointers.add(memory.address(node.args, next, next + span));
      } else args.add(id(node.args[next]));
      next += span;
    }
    List<FunctionInstance.Shape> shapes = new ArrayList<>();
    List<Id> slots = new ArrayList<>();
    for (AccessChain pointer : pointers) {
      RootVariable root = pointer.root();
      if (AddressWriter.isAddressed(pointer)) args.add(root.id());
      if (root.global() == null && !slots.contains(root.id())) {
        slots.add(root.id());
        args.add(root.id());
      }
      for (AccessChain.Step step : pointer.steps()) {
        if (step.field() < 0) {
          args.add(step.isSigned() ? out.bitcast(types.id(Type.U32), step.index()) : step.index());
        }
      }
      shapes.add(
          new FunctionInstance.Shape(
              root.global(),
              slots.indexOf(root.id()),
              root.type(),
              root.length(),
              pointer.steps().stream().map(AccessChain.Step::field).toList()));
    }
    FunctionInstance callee =
        module.instance(
            new FunctionInstance.Key(
                call.callee(),
                shapes,
                call.callee().usesWorkgroupSize ? instance.key.entryPoint() : null));
    instance.callees.add(callee);
    Limits.require(
        args.size(),
        Limits.PARAMETERS,
        "arguments of a call, counting each index of a pointer",
        node.location);
    return out.functionCall(resultType(call.callee()), callee.id, args);
  }

  Id id(Node value) {
    if (value.index >= 0) return Objects.requireNonNull(values[value.index]);
    if (value.operator != Operator.UNDEFINED) return module.constants.id(value);
    types.computeWith(value.type());
    return out.undef(type(value));
  }

  Id type(Node value) {
    return types.id(value.type());
  }

  /** The type of a Function variable; a runtime array comes with its length. */
  private Id localType(Type type, @Nullable Node length) {
    return types.pointer(
        Storage.FUNCTION,
        length == null
            ? types.id(type)
            : out.typeArray(types.id(Types.part(type, 0)), module.constants.id(length)));
  }

  Id local(Type type, @Nullable String name) {
    return local(type, null, name);
  }

  Id local(Type type, @Nullable Node length, @Nullable String name) {
    Limits.require(++locals, Limits.LOCALS, "variables in a function");
    types.computeWith(type);
    Id id = out.variable(localType(type, length), StorageClass.Function);
    if (module.debug && name != null) out.name(id, name);
    return id;
  }

  void label(Id label) {
    ModuleWriter.requireRoom(label);
    out.label(label);
    block = label;
    if (scopes != null) scopes.enterBlock();
    line = Location.UNKNOWN;
    lineCall = 0;
  }

  /** The label of the open block. */
  Id block() {
    return Objects.requireNonNull(block);
  }

  /** Notes that a node is the cause and the location of what is written next. */
  void begin(Node node) {
    module.needs.cause = node;
    Location location = node.location;
    if (!module.debug) return;
    if (scopes != null) scopes.begin(node);
    int call = module.inlinedCalls.around(location);
    if (location.line() == line.line() && location.file().equals(line.file()) && call == lineCall) {
      return;
    }
    if (location.isKnown()) out.line(out.string(location.file()), location.line(), call);
    else out.noLine();
    line = location;
    lineCall = call;
  }

  /** Writes a node that is not control flow. */
  void instruction(Node node) {
    if (!node.operator.is(Trait.ONLY_MOVES)) {
      if (node.result != null) types.computeWith(node.result);
      for (Node arg : node.args) {
        if (!arg.operator.isRoot() && !arg.isConstant()) types.computeWith(arg.type());
      }
    }
    if (node.operator == Operator.ASSUME_UNIFORM) {
      values[node.index] = id(node.args[0]);
      return;
    }
    if (node.operator == Operator.LOAD && phis.keeps(node.args[0])) {
      values[node.index] = phis.load(node.args[0]);
      return;
    }
    Id result = encode(node);
    if (node.operator.need() != null) module.needs.of(node, memory.storageAccessedBy(node));
    if (result != null) define(node, result);
  }

  private @Nullable Id encode(Node node) {
    Encoding encoding = node.operator.encoding();
    // A chain of tests, since a switch over types is slow on JDK 21.
    if (encoding instanceof Encoding.Core core) return operations.core(node, core);
    if (encoding instanceof Encoding.Extended extended) return operations.extended(node, extended);
    if (encoding instanceof Encoding.Atomic atomic) return collectives.atomic(node, atomic);
    if (encoding instanceof Encoding.Image image) return images.access(node, image);
    if (encoding instanceof Encoding.Reduction reduction) {
      return collectives.reduction(node, reduction);
    }
    if (encoding instanceof Encoding.Subgroup subgroup) {
      return collectives.subgroup(node, subgroup.opcode(), subgroup.group());
    }
    if (encoding instanceof Encoding.PackedDot dot) return operations.packedDot(node, dot);
    if (encoding instanceof Encoding.OnMatrix) return new MatrixWriter(this).write(node);
    return expand(node);
  }

  /** Writes a node that takes more than an opcode to lower; returns its result, if it has one. */
  private @Nullable Id expand(Node node) {
    return switch (node.operator) {
      case MUL_HIGH -> operations.highProduct(node);
      case CONVERT -> operations.convert(node);
      case SWIZZLE -> operations.swizzle(node);
      case EXTRACT -> memory.extract(node);
      case INSERT -> memory.insert(node);
      case WORKGROUP_SIZE -> workgroupSize(node);
      case LOAD -> memory.load(memory.accessed(node));
      case ADDRESS_OF -> addresses.addressOf(memory.accessed(node));
      case ARRAY_LENGTH -> memory.length(node);
      case IMAGE_SIZE -> images.size(node);
      case CALL -> call(node);
      case RAW_PURE, RAW_READ, RAW_EFFECT, RAW_END -> raw(node);
      case DEBUG_VALUE -> {
        show(node.payload(Payload.SourceVariable.class).name(), node.args[0]);
        yield null;
      }
      case STORE -> {
        store(node);
        yield null;
      }
      case WAIT_FOR_WORKGROUP, WAIT_FOR_SUBGROUP, MEMORY_BARRIER -> {
        collectives.barrier(node);
        yield null;
      }
      default -> throw new IllegalStateException(node.operator + " is not an instruction");
    };
  }

  private @Nullable Id raw(Node node) {
    Payload.Raw raw = node.payload(Payload.Raw.class);
    Iterator<Integer> spans = raw.spans().iterator();
    int[] next = {0};
    return Objects.requireNonNull(module.raw)
        .instruction(
            raw.form(),
            node.result,
            kind -> {
              int from = next[0];
              next[0] += spans.next();
              if (kind == RawForm.Argument.VALUE) return id(node.args[from]);
              AccessChain place = memory.address(node.args, from, next[0]);
              if (raw.effects().contains(RawEffect.READS)) {
                module.globals.note(place.root(), Operator.LOAD);
              }
              if (raw.effects().contains(RawEffect.WRITES)) {
                module.globals.note(place.root(), Operator.STORE);
              }
              return kind == RawForm.Argument.HANDLE ? memory.load(place) : memory.pointer(place);
            })
        .orElse(null);
  }

  private void store(Node node) {
    if (phis.keeps(node.args[0])) {
      phis.store(node.args[0], id(node.last()));
    } else if (node.last().operator != Operator.UNDEFINED) {
      memory.store(memory.accessed(node), id(node.last()));
    }
  }

  private Id workgroupSize(Node node) {
    StageInterface.Compute kernel =
        (StageInterface.Compute) Objects.requireNonNull(instance.key.entryPoint());
    return out.compositeConstruct(
        type(node), kernel.workgroupSize().stream().map(module.constants::extent).toList());
  }

  /** Writes an instruction that has a result exactly if it is given a type. */
  @Nullable Id emit(Op opcode, @Nullable Id type, List<Operand> operands) {
    if (type != null) return out.emitValue(opcode, type, operands);
    out.emit(opcode, operands.toArray(new Operand[0]));
    return null;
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

  /** An integer of any width as a u64, extended by its sign if it has one. */
  Id as64Bits(Node integer) {
    Type type = integer.type();
    if (type == Type.U64) return id(integer);
    return type == Type.I64
        ? out.bitcast(types.id(Type.U64), id(integer))
        : operations.convert(id(integer), type, Type.U64);
  }

  private void define(Node node, Id id) {
    ModuleWriter.requireRoom(id);
    values[node.index] = id;
    if (module.raw != null) module.raw.decorate(id, function.decorationsOf(node));
    if (!module.debug || node.name == null) return;
    // The validator refuses even a name on a narrow value that the module can only store.
    boolean narrow =
        node.result != null
            && Types.isScalarOrVector(node.result)
            && Types.component(node.result).bits() < 32;
    if (!narrow || (node.operator != Operator.LOAD && node.operator != Operator.CONVERT)) {
      out.name(id, node.name);
    }
  }
}
