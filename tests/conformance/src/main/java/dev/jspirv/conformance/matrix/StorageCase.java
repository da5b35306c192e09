package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.data.Data;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One storage class with one scalar type, alone and in an array, a vector, a matrix and an array of
 * structs, loaded and stored by every access path. What one path stores is never loaded by the same
 * path, so two errors cannot cancel: the host, or else the next path, is the other side.
 */
final class StorageCase {
  private static final List<AccessPath> PATHS = List.of(AccessPath.values());

  private final Storage storage;
  private final Scalar scalar;
  private final Type holder;
  private final List<String> leaves = new ArrayList<>();

  /** What the host puts in the storage. */
  private final long[] given;

  /** What the kernel is sent to store, for one path after another. */
  private final long[] sent;

  private StorageCase(Storage storage, Scalar scalar) {
    this.storage = storage;
    this.scalar = scalar;
    holder = holderOf(storage, scalar);
    nameLeaves("", holder);
    Random random = new Random(storage.toString().hashCode() + scalar.toString().hashCode());
    given = LongStream.generate(() -> Wire.random(scalar, random)).limit(leaves.size()).toArray();
    sent = LongStream.generate(() -> Wire.random(scalar, random)).limit(slots()).toArray();
  }

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (Storage storage : Storage.values()) {
      // Inputs are the ids, only shaders have outputs, and images have no paths: other cases have
      // those.
      if (storage == Storage.ANY
          || storage == Storage.INPUT
          || storage == Storage.OUTPUT
          || storage == Storage.UNIFORM_CONSTANT) {
        continue;
      }
      for (Scalar scalar : Scalar.values()) {
        if (scalar == Scalar.BF16) continue; // There are no matrices of it.
        StorageCase one = new StorageCase(storage, scalar);
        cases.add(Case.of(storage + " " + scalar, one.build(), one::trial));
      }
    }
    return cases;
  }

  /** With 64-bit scalars, this is the 128 bytes of push constants that every device has. */
  private static Type holderOf(Storage storage, Scalar scalar) {
    Type pair = Type.struct("Pair", Type.field("first", scalar), Type.field("second", scalar));
    List<Type.Field> fields = new ArrayList<>();
    fields.add(Type.field("scalar", scalar));
    fields.add(Type.field("array", Type.array(scalar, 3)));
    fields.add(Type.field("vector", Type.vector(scalar, 3)));
    // The IR refuses in std140 a matrix of f16, and one of f64 with two rows.
    if (scalar.isFloat() && !(scalar == Type.F16 && storage == Storage.UNIFORM)) {
      fields.add(
          Type.field(
              "matrix",
              Type.matrix(scalar, 2, scalar == Type.F64 && storage != Storage.UNIFORM ? 2 : 3)));
    }
    fields.add(Type.field("structs", Type.array(pair, 2)));
    return Type.struct("Holder", fields);
  }

  private void nameLeaves(String name, Type type) {
    List<Type> parts = AccessPath.partsOf(type);
    if (parts.isEmpty()) leaves.add(name);
    for (int i = 0; i < parts.size(); i++) {
      String step =
          type instanceof Type.Struct struct ? "." + struct.fields().get(i).name() : "[" + i + "]";
      nameLeaves(name + step, parts.get(i));
    }
  }

  private int slots() {
    return leaves.size() * PATHS.size();
  }

  private boolean hostFillsIt() {
    return storage == Storage.STORAGE_BUFFER
        || storage == Storage.UNIFORM
        || storage == Storage.PUSH_CONSTANT;
  }

  private IrModule build() {
    IrModule module = new IrModule();
    Pointer input = module.buffer("input", Type.runtimeArray(Wire.PAIR));
    Pointer output = module.buffer("output", Type.runtimeArray(Wire.PAIR));
    module.entryPoint(
        "main",
        storage == Storage.WORKGROUP ? 2 : 1,
        1,
        1,
        code -> {
          Pointer place = declare(module, code);
          List<Pointer> targets = new ArrayList<>();
          if (storage == Storage.STORAGE_BUFFER) {
            Pointer stored = module.buffer("stored", Type.array(holder, PATHS.size()));
            IntStream.range(0, PATHS.size()).forEach(i -> targets.add(stored.at(i)));
          }
          Value zero = input.at(slots()).load().x();
          for (int p = 0; p < PATHS.size(); p++) {
            int path = p;
            Runnable store =
                () ->
                    PATHS
                        .get(path)
                        .store(
                            code,
                            hostFillsIt() ? targets.get(path) : place,
                            zero,
                            receive(input, path));
            Runnable load = () -> send(code, loaderOf(path).load(place, zero), output, path);
            if (storage.isWritable()) asInvocation(code, 0, store);
            asInvocation(code, 1, load);
          }
        });
    return module;
  }

  private Pointer declare(IrModule module, Code code) {
    return switch (storage) {
      case FUNCTION -> code.variable("place", holder);
      case PRIVATE -> module.privateVariable("place", module.zero(holder));
      case WORKGROUP -> module.workgroup("place", holder);
      case STORAGE_BUFFER -> module.buffer("place", holder);
      case PHYSICAL ->
          module.addressed("place").at(module.buffer("address", Type.U64).load(), holder);
      case UNIFORM -> module.uniform("place", holder);
      case PUSH_CONSTANT -> module.pushConstants("place", holder);
      case ANY, INPUT, OUTPUT, UNIFORM_CONSTANT ->
          throw new IllegalArgumentException(storage + " holds no data");
    };
  }

  /** In workgroup memory, one invocation stores and another loads. */
  private void asInvocation(Code code, int index, Runnable work) {
    if (storage != Storage.WORKGROUP) {
      work.run();
      return;
    }
    code.ifThen(code.localIndex().eq(index), work);
    code.barrier();
  }

  private static AccessPath loaderOf(int storingPath) {
    return PATHS.get((storingPath + 1) % PATHS.size());
  }

  private List<Value> receive(Pointer input, int path) {
    return IntStream.range(0, leaves.size())
        .mapToObj(i -> Wire.receive(input.at(path * leaves.size() + i).load(), scalar))
        .toList();
  }

  private void send(Code code, List<Value> scalars, Pointer output, int path) {
    for (int i = 0; i < scalars.size(); i++) {
      output.at(path * leaves.size() + i).store(Wire.send(code, scalars.get(i)));
    }
  }

  private void trial(Program program, Findings findings) {
    Device device = program.device();
    long[] wire = Arrays.stream(sent).map(bits -> Wire.encode(bits, scalar)).toArray();
    DeviceLongs output = device.longs(slots());
    Dispatch dispatch =
        program
            .groups(1)
            .arg("input", device.upload(Arrays.copyOf(wire, slots() + 1)).untyped())
            .arg("output", output.untyped());
    if (storage == Storage.PUSH_CONSTANT) {
      DataType block = program.entryPoint().pushConstants().orElseThrow().type();
      dispatch = dispatch.pushConstants(filled(block).bytes());
    } else if (storage == Storage.PHYSICAL) {
      dispatch =
          dispatch.arg("address", new long[] {device.bytes(Layout.STD430.size(holder)).address()});
    } else if (hostFillsIt()) {
      byte[] bytes = filled(layoutOf(program, "place")).bytes().array();
      dispatch = dispatch.arg("place", device.upload(bytes).untyped());
    }
    if (storage == Storage.STORAGE_BUFFER) {
      runAndCheckStores(program, dispatch, findings);
    } else {
      dispatch.run();
    }
    long[] loaded = output.read();
    for (int i = 0; i < slots(); i++) {
      int slot = i;
      long expected = hostFillsIt() ? Wire.encode(given[i % leaves.size()], scalar) : wire[i];
      findings.equal(
          loaded[i], expected, () -> leafOf(slot) + " loaded by " + loaderOf(slot / leaves.size()));
    }
  }

  private void runAndCheckStores(Program program, Dispatch dispatch, Findings findings) {
    DataType layout = layoutOf(program, "stored");
    DeviceBytes stored = program.device().bytes(layout.size());
    dispatch.arg("stored", stored.untyped()).run();
    int[] next = {0};
    Data.raw(layout, stored.read())
        .forEach(
            (type, bits) -> {
              int slot = next[0]++;
              findings.equal(
                  bits,
                  sent[slot],
                  () -> leafOf(slot) + " stored by " + PATHS.get(slot / leaves.size()));
            });
  }

  private String leafOf(int slot) {
    return leaves.get(slot % leaves.size());
  }

  private Data filled(DataType layout) {
    var bits = Arrays.stream(given).iterator();
    return Data.of(layout, given.length, type -> bits.nextLong());
  }

  private static DataType layoutOf(Program program, String name) {
    return program.entryPoint().bindings().stream()
        .filter(binding -> binding.name().equals(name))
        .findFirst()
        .orElseThrow()
        .type();
  }
}
