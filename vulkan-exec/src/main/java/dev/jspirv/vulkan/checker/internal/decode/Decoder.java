package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.internal.machine.Code;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decodes one entry point. It holds what the translators of instructions share. */
public final class Decoder {
  /** The heap that the registers of one workgroup may take. */
  private static final long MAX_WORKGROUP_BYTES = 1L << 30;

  /** The translator of a family of instructions. */
  interface Family {
    /** Translates the instruction, if it is of this family. */
    boolean translate(Statement statement);
  }

  final Contents contents;
  final Emitter emitter;
  final Variables variables;
  private final Map<Integer, Long> specialization;
  private final Synchronization synchronization;
  private final List<Family> families;
  private final @Nullable Type[] types;
  private final @Nullable Value[] values;

  // A global that cannot be decoded is refused only if the entry point uses it.
  private final Map<Integer, Refusal> refusals = new HashMap<>();
  private final Map<Integer, Statement> unusedVariables = new HashMap<>();
  private Extent workgroupSize = new Extent(1, 1, 1);

  private Decoder(SpirvModule module, Map<Integer, Long> specialization, int subgroupSize) {
    this.specialization = specialization;
    contents = new Contents(module);
    emitter = new Emitter(subgroupSize);
    types = new Type[contents.bound()];
    values = new Value[contents.bound()];
    variables = new Variables(this);
    synchronization = new Synchronization(this);
    families =
        List.of(
            new MemoryAccesses(this),
            new Arithmetic(this),
            new Composites(this),
            new Algebra(this),
            new Extended(this),
            synchronization,
            new Images(this),
            new Subgroups(this));
  }

  /**
   * Decodes a compute entry point of a valid module.
   *
   * @param name what messages call the program
   * @param specialization the bits of specialization constants, by SpecId
   * @throws DeviceException if the entry point uses something that the checker cannot run
   */
  public static Code decode(
      String name,
      SpirvModule module,
      String entryPoint,
      Map<Integer, Long> specialization,
      int subgroupSize) {
    Decoder decoder = new Decoder(module, specialization, subgroupSize);
    try {
      return decoder.decode(entryPoint);
    } catch (Refusal refusal) {
      throw new DeviceException(
          refusal.reason,
          "the checker cannot run %s, which has %s, at %s"
              .formatted(name, refusal.getMessage(), decoder.emitter.site().location()));
    }
  }

  private Code decode(String entryPoint) {
    Statement entry =
        contents.entryPoints.stream()
            .filter(s -> s.operand(0) == ExecutionModel.GLCompute.value())
            .filter(s -> s.string(2).equals(entryPoint))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("no compute entry point " + entryPoint));
    contents.globals.forEach(this::readGlobal);
    readModes(entry.operand(1));
    emitter.at(entry, null);
    useInitializedInterface(entry);
    new Inliner(this, contents.routine(entry.operand(1)), new int[0], null).inline();
    Code code =
        new Code(
            emitter.finish(),
            emitter.slots.plan(),
            emitter.loops(),
            variables.finish(),
            List.copyOf(emitter.accesses),
            List.copyOf(emitter.branches),
            workgroupSize,
            emitter.width,
            variables.sharedBytes(),
            synchronization.synchronizes(),
            synchronization.hasAcquireFence(),
            synchronization.hasNearAcquire(),
            synchronization.hasGlobalAtomics());
    if (code.workgroupBytes() > MAX_WORKGROUP_BYTES) {
      throw Refusal.limit("values and local variables that take more than 1 GiB for a workgroup");
    }
    return code;
  }

  /**
   * A workgroup block with an initializer zeroes the blocks that alias it, even if it is unused.
   */
  private void useInitializedInterface(Statement entry) {
    int nameWords = entry.string(2).getBytes(StandardCharsets.UTF_8).length / 4 + 1;
    for (int i = 2 + nameWords; i < entry.operands(); i++) {
      Statement variable = unusedVariables.get(entry.operand(i));
      if (variable != null
          && variable.operand(0) == StorageClass.Workgroup.value()
          && variable.operands() > 1) {
        value(variable.result);
      }
    }
  }

  private void readGlobal(Statement s) {
    emitter.at(s, null);
    try {
      if (s.op.isType()) {
        types[s.result] = Types.read(s, this);
      } else if (s.op == Op.Variable) {
        unusedVariables.put(s.result, s);
      } else {
        readConstant(s);
      }
    } catch (Refusal refusal) {
      refusals.put(s.result, refusal);
    }
  }

  private void readConstant(Statement s) {
    switch (s.op) {
      case ConstantTrue, SpecConstantTrue -> defineScalar(s, 1);
      case ConstantFalse, SpecConstantFalse -> defineScalar(s, 0);
      case Constant, SpecConstant -> defineScalar(s, s.literal(0, type(s.type).bits()));
      case ConstantNull ->
          define(s, emitter.slots.repeated(emitter.constant(0), type(s.type).slots()));
      case SpecConstantOp -> translate(s.inner());
      default -> translate(s);
    }
  }

  private void defineScalar(Statement s, long standard) {
    OptionalInt id = contents.decoration(s.result, Decoration.SpecId);
    long bits = id.isPresent() ? specialization.getOrDefault(id.getAsInt(), standard) : standard;
    define(s, emitter.constant(bits & Lanes.below(type(s.type).bits())));
  }

  private void readModes(int function) {
    for (Statement s : contents.executionModes) {
      if (s.operand(0) != function) continue;
      emitter.at(s, null);
      ExecutionMode mode =
          ExecutionMode.fromValue(s.operand(1))
              .orElseThrow(() -> new Refusal("execution mode " + s.operand(1)));
      switch (mode) {
        case LocalSize -> workgroupSize = new Extent(s.operand(2), s.operand(3), s.operand(4));
        case LocalSizeId ->
            workgroupSize =
                new Extent(constant(s.operand(2)), constant(s.operand(3)), constant(s.operand(4)));
        case DenormFlushToZero, RoundingModeRTZ -> throw new Refusal("the execution mode " + mode);
        default -> {}
      }
    }
    for (Statement s : contents.globals) {
      int builtIn = contents.decoration(s.result, Decoration.BuiltIn).orElse(-1);
      if (s.op != Op.Variable && builtIn == BuiltIn.WorkgroupSize.value()) {
        int[] size = value(s.result).slots;
        workgroupSize = new Extent(known(size[0]), known(size[1]), known(size[2]));
      }
    }
  }

  /** Translates an instruction that does not end its block or call a function. */
  void translate(Statement s) {
    for (Family family : families) {
      if (family.translate(s)) return;
    }
    throw new Refusal(s.name());
  }

  Extent workgroupSize() {
    return workgroupSize;
  }

  Type type(int id) {
    Type type = types[id];
    if (type != null) return type;
    // Only a pointer of physical storage is used before its declaration.
    throw refusals.getOrDefault(id, new Refusal("the storage class PhysicalStorageBuffer"));
  }

  /** A value, which stays alive up to the current instruction. */
  Value value(int id) {
    Statement variable = values[id] == null ? unusedVariables.remove(id) : null;
    if (variable != null) define(id, variables.global(variable));
    Value value = values[id];
    if (value == null) {
      throw refusals.getOrDefault(id, new Refusal("a use of %" + id + " before it"));
    }
    emitter.slots.use(value.slots);
    return value;
  }

  Value operand(Statement s, int index) {
    return value(s.operand(index));
  }

  /** The bits of a scalar constant. */
  long constant(int id) {
    return known(value(id).slot());
  }

  private long known(int slot) {
    return emitter
        .slots
        .known(slot)
        .orElseThrow(() -> new Refusal("a size, scope or ordering that is not a defined constant"));
  }

  void define(int id, Value value) {
    values[id] = value;
  }

  void define(Statement s, int... slots) {
    define(s.result, new Value(type(s.type), slots, null));
  }

  /** Defines a result scalar by scalar. */
  void defineEach(Statement s, IntUnaryOperator slotOfComponent) {
    int[] slots = new int[(int) type(s.type).slots()];
    Arrays.setAll(slots, slotOfComponent);
    define(s, slots);
  }

  /** Defines a result by one operation on each component of one, two or three operands. */
  void map(Statement s, Operation operation, Value... operands) {
    Value a = operands[0];
    Value b = operands[Math.min(1, operands.length - 1)];
    Value c = operands[operands.length - 1];
    defineEach(s, i -> emitter.apply(operation, a.component(i), b.component(i), c.component(i)));
  }
}
