package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.AddressedMemory;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Pointers made from device addresses, on the checker and on a driver. */
class AddressTest {
  private static final Type.Struct NODE =
      Type.struct(
          "Node",
          Type.field("next", Type.U64),
          Type.field("weight", Type.I32),
          Type.field("seen", Type.BOOL));

  record Node(long next, int weight, boolean seen) {}

  static Stream<Device> devices() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    return Stream.of(Device.checker(), Device.vulkan());
  }

  private static Verified kernel(int width, Body body) {
    IrModule m = new IrModule();
    Pointer out = m.buffer("out", Type.runtimeArray(Type.I64));
    Pointer given = m.pushConstants("given", Type.struct("Given", Type.field("start", Type.I64)));
    AddressedMemory memory = m.addressed("memory");
    m.entryPoint("main", width, 1, 1, k -> body.build(m, k, memory, given.at(0).load(), out));
    return m.verify();
  }

  private interface Body {
    void build(IrModule m, Code k, AddressedMemory memory, Value start, Pointer out);
  }

  private static void walk(IrModule m, Code k, AddressedMemory memory, Value start, Pointer out) {
    IrFunction visit =
        m.function(
            "visit",
            Type.I32,
            List.of(Parameter.pointer("node", NODE, Storage.PHYSICAL)),
            f -> {
              f.pointerParameter(0).field("seen").store(f.bool(true));
              f.returnValue(f.pointerParameter(0).field("weight").load());
            });
    Pointer at = k.variable("at", memory.at(start, NODE).offset(k.localIndex()).address());
    Pointer sum = k.variable("sum", Type.I32);
    k.whileLoop(
        () -> at.load().ne(0),
        loop -> {
          Pointer node = memory.at(at.load(), NODE, 16);
          sum.store(sum.load().add(k.call(visit, node)));
          at.store(node.field("next").load());
        });
    out.at(k.localIndex()).store(sum.load().convert(Type.I64));
  }

  @ParameterizedTest
  @MethodSource("devices")
  void linkedNodesAreWalked(Device device) {
    Verified walk = kernel(2, AddressTest::walk);
    for (Verified form : List.of(walk, walk.optimize())) {
      DeviceRecords<Node> nodes = device.records(Node.class, 5);
      long first = nodes.address();
      nodes.write(
          new Node[] {
            new Node(first + 48, 1, false),
            new Node(0, 20, false),
            new Node(0, 300, false),
            new Node(first + 32, 4000, false),
            new Node(0, 5, false)
          });
      long[] sums = new long[2];
      device.program(form.lower(TargetEnv.VULKAN_1_1)).threads(2).run(sums, first);
      assertThat(sums).containsExactly(4301, 20);
      assertThat(nodes.read())
          .extracting(Node::seen)
          .containsExactly(true, true, true, true, false);
    }
  }

  @ParameterizedTest
  @MethodSource("devices")
  void partsAreIndexedSelectedAndUpdatedAtomically(Device device) {
    Type rows =
        Type.struct(
            "Rows",
            Type.field("count", Type.I32),
            Type.field("rows", Type.runtimeArray(Type.array(Type.I32, 3))));
    Verified kernel =
        kernel(
            4,
            (m, k, memory, start, out) -> {
              Value i = k.localIndex();
              Pointer all = memory.at(start, rows);
              Pointer row = all.field("rows").at(i.convert(Type.I64));
              Value chosen = i.lt(2).select(row.at(0).address(), row.at(2).address());
              memory.at(chosen, Type.I32).store(7);
              all.field("count").atomicAdd(row.at(1).load());
              out.at(i).store(chosen.bitcast(Type.I64).sub(start));
            });
    DeviceInts words = device.upload(new int[] {0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0});
    long[] offsets = new long[4];
    device
        .program(kernel.optimize().lower(TargetEnv.VULKAN_1_1))
        .threads(4)
        .run(offsets, words.address());
    assertThat(offsets).containsExactly(4, 16, 36, 48);
    assertThat(words.read()).containsExactly(10, 7, 1, 0, 7, 2, 0, 0, 3, 7, 0, 4, 7);
  }

  @Test
  void theCheckerSaysWhatIsWrongWithAPointer() {
    try (Device device = Device.checker()) {
      Dispatch load =
          device
              .program(
                  kernel(
                          1,
                          (m, k, memory, start, out) ->
                              out.at(0).store(memory.at(start, Type.I64).load()))
                      .lower(TargetEnv.VULKAN_1_1))
              .threads(1)
              .args(device.longs(1));
      long open = device.longs(2).address();
      DeviceLongs closed = device.longs(2);
      long dangling = closed.address();
      closed.close();
      Map.of(
              0L,
              "the pointer is null",
              0x1230L,
              "the pointer is wild: 0x1230",
              dangling,
              "the pointer dangles",
              open + 16,
              "needs bytes 16 to 23",
              open - 8,
              "needs bytes -8 to -1",
              open + 4,
              "is not a multiple of 8",
              device.scratch(2).address(),
              "was never written")
          .forEach(
              (address, complaint) ->
                  assertThatThrownBy(() -> load.run(address))
                      .isInstanceOf(CheckerException.class)
                      .hasMessageContaining(complaint));
    }
  }

  @Test
  void theCheckerSeesARaceBetweenAPointerAndABinding() {
    Verified kernel =
        kernel(
            2,
            (m, k, memory, start, out) -> {
              memory.include(out);
              k.ifThenElse(
                  k.localIndex().eq(0),
                  () -> out.at(1).store(1),
                  () -> memory.at(start.add(8), Type.I64).store(2));
            });
    try (Device device = Device.checker()) {
      DeviceLongs out = device.longs(2);
      Program program = device.program(kernel.lower(TargetEnv.VULKAN_1_1));
      assertThatThrownBy(() -> program.threads(2).run(out, out.address()))
          .hasMessageContaining("data race");
    }
  }

  @Test
  void memoryIsDecoratedByItsUse() {
    Body reads = (m, k, memory, start, out) -> out.at(0).store(memory.at(start, Type.I64).load());
    assertThat(text(reads)).contains("NonWritable").doesNotContain("Aliased");
    assertThat(
            text(
                (m, k, memory, start, out) -> {
                  reads.build(m, k, memory, start, out);
                  k.barrier();
                  memory.include(out);
                }))
        .contains("Aliased", "0 Coherent")
        .doesNotContain("NonWritable");
  }

  private static String text(Body body) {
    return Disassembler.standard().disassemble(kernel(1, body).lower(TargetEnv.VULKAN_1_1));
  }

  @Test
  void misuseIsRefused() {
    Map.<String, Body>of(
            "u64 or i64", (m, k, memory, start, out) -> memory.at(k.u32(4), Type.I32),
            "a power of two", (m, k, memory, start, out) -> memory.at(start, Type.I32, 12),
            "has no length",
                (m, k, memory, start, out) ->
                    memory.at(start, Type.runtimeArray(Type.I32)).length(),
            "a PHYSICAL pointer", (m, k, memory, start, out) -> out.address(),
            "AddressedMemory.at", (m, k, memory, start, out) -> out.at(0).offset(start),
            "a whole storage buffer", (m, k, memory, start, out) -> memory.include(out.at(0)))
        .forEach(
            (complaint, body) ->
                assertThatThrownBy(() -> kernel(1, body))
                    .isInstanceOf(IrException.class)
                    .hasMessageContaining(complaint));
  }
}
