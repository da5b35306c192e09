package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Routine;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.AddressedMemory;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.SpirvType;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Term;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Builds a generated program through the IR's public API. */
final class Emitter {
  private final IrModule module = new IrModule();
  final RawEmitter raw = new RawEmitter(module.raw());
  private final Map<String, Value> values = new HashMap<>();
  private final Map<String, Pointer> pointers = new HashMap<>();
  private final Map<String, IrFunction> functions = new HashMap<>();

  /** The pointers that each use makes anew, from the address in a buffer of the same name. */
  private final Map<String, Supplier<Pointer>> addressed = new HashMap<>();

  private int bindings;
  private boolean takesAnyPointer;

  private Emitter() {}

  static IrModule build(TestProgram program) {
    return new Emitter().module(program);
  }

  private IrModule module(TestProgram program) {
    takesAnyPointer = program.resources().size() % 3 == 0;
    module.allowContraction(false);
    module.preserveSpecialFloats();
    for (TestProgram.SpecConstant constant : program.constants()) {
      Value declared = module.constantBits(constant.type(), constant.declared());
      values.put(constant.name(), module.specConstant(constant.name(), values.size(), declared));
    }
    for (Resource resource : program.resources()) {
      if (!(resource.role() instanceof Resource.Located)) {
        pointers.put(resource.name(), declare(resource));
      }
    }
    if (program.grid().draws()) {
      ShaderEmitter.emit(
          module,
          program,
          this::bind,
          code -> new StatementEmitter(this, code).emit(program.body()));
      return module;
    }
    List<Value> size = program.grid().size().stream().map(module::u32).toList();
    Value width = program.grid().specialised() ? value(TestProgram.WIDTH) : size.getFirst();
    for (Routine entry : program.entries()) {
      module.entryPoint(
          entry.name(),
          width,
          size.get(1),
          size.get(2),
          code -> new StatementEmitter(this, code).emit(entry.body()));
    }
    return module;
  }

  private Pointer declare(Resource resource) {
    String name = resource.name();
    Type type = resource.type();
    if (resource.role() instanceof Resource.View(String of)) {
      return module.view(name, pointer(of), type);
    }
    return switch (resource.storage()) {
      case STORAGE_BUFFER -> {
        Slot binding = nextBinding().withLayout(resource.layout());
        yield module.buffer(
            name,
            type,
            resource.role() instanceof Resource.ReadOnly ? binding.readOnly() : binding);
      }
      case PHYSICAL -> {
        AddressedMemory memory = module.addressed(name, resource.layout());
        Pointer address = module.buffer(name, Type.U64, nextBinding());
        addressed.put(name, () -> memory.at(address.load(), type));
        yield address;
      }
      case UNIFORM -> module.uniform(name, type, nextBinding().withLayout(resource.layout()));
      case UNIFORM_CONSTANT -> module.image(name, type, nextBinding());
      case PUSH_CONSTANT -> module.pushConstants(name, type);
      case PRIVATE -> module.privateVariable(name, constant(type, resource.contents()));
      case INPUT -> module.input(BuiltIn.valueOf(name));
      case OUTPUT -> module.output(BuiltIn.valueOf(name));
      case WORKGROUP ->
          type instanceof Type.RuntimeArray(Type element)
              ? module.workgroupArray(name, element, value(TestProgram.GROUP_LENGTH))
              : module.workgroup(name, type);
      case ANY, FUNCTION -> throw new IllegalArgumentException(name + " is not global");
    };
  }

  private Slot nextBinding() {
    int number = bindings++;
    return Slot.at(number / 5 % 2, number);
  }

  Value constant(Type type, Datum value) {
    if (type instanceof Scalar scalar) return module.constantBits(scalar, value.bits());
    if (value.equals(Datum.edge(type, 0))) return module.zero(type);
    return module.composite(
        type,
        IntStream.range(0, Shapes.count(type))
            .mapToObj(i -> constant(Shapes.part(type, i), value.at(i)))
            .toList());
  }

  Value value(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  Pointer pointer(String name) {
    return addressed.containsKey(name)
        ? addressed.get(name).get()
        : Objects.requireNonNull(pointers.get(name), name);
  }

  void bind(String name, Term term) {
    switch (term) {
      case Value value -> values.put(name, value);
      case Pointer pointer -> pointers.put(name, pointer);
    }
  }

  /** A routine is built at its first call, in the middle of its caller. */
  IrFunction function(Routine routine) {
    IrFunction known = functions.get(routine.name());
    if (known != null) return known;
    List<Parameter> parameters =
        routine.parameters().stream()
            .map(
                parameter ->
                    parameter instanceof Place place
                        ? Parameter.pointer(place.root(), place.type(), declaredStorage(place))
                        : Parameter.value(Routine.nameOf(parameter), parameter.type()))
            .toList();
    Consumer<Code> body =
        code -> {
          for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            bind(
                parameter.name(),
                parameter.type() instanceof SpirvType.Pointer
                    ? code.pointerParameter(i)
                    : code.parameter(i));
          }
          new StatementEmitter(this, code).emit(routine.body());
        };
    IrFunction built =
        routine.result().isPresent()
            ? module.function(routine.name(), routine.result().get(), parameters, body)
            : module.procedure(routine.name(), parameters, body);
    functions.put(routine.name(), built);
    return built;
  }

  /**
   * Picks, by a name alone, the declarations that are built in another way with the same meaning.
   */
  static boolean isVaried(String name) {
    return name.hashCode() % 3 == 0;
  }

  private Storage declaredStorage(Place parameter) {
    return takesAnyPointer && parameter.storage() != Storage.UNIFORM_CONSTANT
        ? Storage.ANY
        : parameter.storage();
  }
}
