package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Subgroup;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Validator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Whatever operands the builder accepts, the validator accepts. */
class OperationsTest {
  private static final List<Atomic> EXTREMES = List.of(Atomic.MIN, Atomic.MAX);

  private static List<Type> types() {
    List<Type> types = new ArrayList<>();
    for (Type.Scalar scalar : Type.Scalar.values()) {
      types.add(scalar);
      for (int size = 2; size <= 4; size++) types.add(Type.vector(scalar, size));
      if (scalar.isFloat() && scalar != Type.BF16) {
        types.addAll(
            List.of(
                Type.matrix(scalar, 2, 2), Type.matrix(scalar, 2, 3), Type.matrix(scalar, 3, 2)));
      }
    }
    return types;
  }

  private static boolean accepts(Runnable call) {
    try {
      call.run();
      return true;
    } catch (IrException refused) {
      return false;
    }
  }

  private static void validate(Consumer<Code> body, IrModule module) {
    module.entryPoint("main", 1, 1, 1, body);
    Lowerings.checked(module.verify().lower(TargetEnv.VULKAN_1_1), TargetEnv.VULKAN_1_1);
  }

  @Test
  void everyOperationOnEveryType() {
    Set<Operation> accepted = EnumSet.noneOf(Operation.class);
    validate(
        k -> {
          Value word = k.variable("word", Type.I32).load();
          for (Type type : types()) {
            Value a = k.variable("a", type).load();
            Value scalar =
                k.variable(
                        "scalar",
                        type instanceof Type.Scalar
                            ? a
                            : type instanceof Type.Vector ? a.x() : a.x().x())
                    .load();
            Value[][] shapes = {
              {a},
              {a, a},
              {a, word},
              {a, a, a},
              {a, a, scalar},
              {k.bool(true), a, a},
              {a, word, word},
              {a, a, word, word}
            };
            for (Operation operation : Operation.values()) {
              for (Value[] operands : shapes) {
                if (accepts(() -> k.variable("result", k.apply(operation, operands)))) {
                  accepted.add(operation);
                }
              }
            }
          }
        },
        new IrModule());
    assertThat(accepted).containsExactly(Operation.values());
  }

  @Test
  void everyConversionBitcastAndProduct() {
    int[] accepted = {0};
    validate(
        k -> {
          List<Value> values = types().stream().map(type -> k.variable("v", type).load()).toList();
          for (Value a : values) {
            for (Value b : values) {
              if (accepts(() -> k.variable("c", a.convert(b.type())))) accepted[0]++;
              if (accepts(() -> k.variable("b", a.bitcast(b.type())))) accepted[0]++;
              if (accepts(() -> k.variable("p", a.mul(b)))) accepted[0]++;
            }
          }
        },
        new IrModule());
    assertThat(accepted[0]).isGreaterThan(4 * 12 * 12);
  }

  @Test
  void everySubgroupOperationOnEveryType() {
    validate(
        k -> {
          Subgroup subgroup = k.subgroup();
          for (BuiltIn which : BuiltIn.values()) {
            if (which.stage() == ExecutionModel.GLCompute) k.variable("builtIn", k.builtIn(which));
          }
          Value ballot = subgroup.ballot(subgroup.any(subgroup.all(subgroup.elect())));
          k.variable(
              "bits",
              subgroup
                  .ballotBitCount(ballot)
                  .add(subgroup.ballotInclusiveBitCount(ballot))
                  .add(subgroup.ballotExclusiveBitCount(ballot)));
          k.variable(
              "bit",
              subgroup.ballotBit(
                  ballot, subgroup.ballotFindLsb(ballot).add(subgroup.ballotFindMsb(ballot))));
          subgroup.barrier();
          for (Type type : types()) {
            if (type instanceof Type.Matrix) continue;
            Value moved =
                subgroup.broadcastFirst(subgroup.broadcast(k.variable("v", type).load(), 3));
            Value value =
                subgroup.shuffleUp(
                    subgroup.shuffleDown(
                        subgroup.shuffleXor(subgroup.shuffle(moved, k.i32(1)), k.u32(1)), k.i32(1)),
                    k.i32(1));
            k.variable("equal", subgroup.allEqual(value));
            long combining =
                Arrays.stream(Operation.values())
                    .filter(
                        op ->
                            accepts(
                                () ->
                                    k.variable(
                                        "sum",
                                        subgroup.exclusiveScan(
                                            op,
                                            subgroup.inclusiveScan(
                                                op, subgroup.reduce(op, value))))))
                    .count();
            assertThat(combining).isIn(3L, 4L, 7L);
          }
        },
        new IrModule());
  }

  @Test
  void everyAtomicInEveryScopeAndOrdering() {
    IrModule m = new IrModule();
    validate(
        k -> {
          for (Type.Scalar type :
              List.of(Type.I32, Type.U32, Type.I64, Type.U64, Type.F32, Type.F64)) {
            Type cell = Type.struct("Cell", Type.field("pad", Type.F32), Type.field("value", type));
            Value one = k.constant(type, 1);
            for (Pointer place :
                List.of(
                    m.buffer("b", cell).field("value"), m.workgroup("w", cell).field("value"))) {
              for (Scope scope : Scope.values()) {
                place.atomicStore(
                    place.atomicLoad(scope, Ordering.ACQUIRE), scope, Ordering.RELEASE);
                for (Ordering ordering : Ordering.values()) {
                  place.atomicCompareExchange(one, one, scope, ordering);
                  for (Atomic update : Atomic.values()) {
                    if (type.isFloat() && EXTREMES.contains(update)) continue;
                    assertThat(accepts(() -> place.atomic(update, one, scope, ordering)))
                        .isEqualTo(
                            update.name().endsWith("IMUM")
                                ? type.isFloat()
                                : type.isInteger()
                                    || EnumSet.of(Atomic.ADD, Atomic.EXCHANGE).contains(update));
                  }
                  accepts(() -> k.memoryBarrier(scope, ordering, Memory.values()));
                }
              }
            }
          }
          k.barrier(Scope.WORKGROUP);
        },
        m);
  }

  /** These stand apart because spirv-cross lacks them, and would hide a fault in the others. */
  @Test
  void everyAtomicExtremeOfFloatsIsValidThoughUntranslatable() {
    IrModule m = new IrModule();
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          for (Type.Scalar type : List.of(Type.F32, Type.F64)) {
            Type cell = Type.struct("Cell", Type.field("pad", Type.F32), Type.field("value", type));
            for (Pointer holder : List.of(m.buffer("b", cell), m.workgroup("w", cell))) {
              for (Scope scope : Scope.values()) {
                for (Ordering ordering : Ordering.values()) {
                  for (Atomic update : EXTREMES) {
                    holder.field("value").atomic(update, k.constant(type, 1), scope, ordering);
                  }
                }
              }
            }
          }
        });
    Lowered lowered = m.verify().lower(TargetEnv.VULKAN_1_1);

    Validator.spirvTools(lowered, TargetEnv.VULKAN_1_1, lowered.features()).orThrow();
    assertThat(lowered.features())
        .containsExactlyInAnyOrderElementsOf(DeviceFeature.neededBy(lowered));
    assertThatThrownBy(Validator.spirvCross(lowered)::orThrow)
        .hasMessage("spirv-cross: it cannot translate OpAtomicFMinEXT");
  }

  @Test
  void everyImageOperation() {
    IrModule m = new IrModule();
    Pointer sampler = m.image("sampler", new Type.Sampler());
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          for (Type.Dimension dimension : EnumSet.complementOf(EnumSet.of(Type.Dimension.CUBE))) {
            for (TexelFormat format : TexelFormat.values()) {
              if (!format.isStorable()) continue;
              Pointer image = m.image("image", new Type.StorageImage(dimension, format));
              image.imageWrite(
                  image.imageSize().sub(1).convert(Type.U32),
                  image.imageRead(image.imageSize().div(2)));
            }
            for (Type.Scalar component : List.of(Type.F32, Type.I32, Type.U32)) {
              Type.SampledImage type = new Type.SampledImage(dimension, component);
              Pointer alone = m.image("alone", type);
              Pointer both = m.image("both", new Type.CombinedImageSampler(type));
              Value at = alone.imageSize().convert(Type.F32);
              k.variable(
                  "sampled",
                  alone.imageSample(sampler, at, k.f32(0)).add(both.imageSample(at, k.f32(1))));
              k.variable(
                  "fetched",
                  alone
                      .imageFetch(both.imageSize(), k.i32(0))
                      .add(both.imageFetch(both.imageSize(), k.u32(0))));
            }
          }
        });
    assertThat(Lowerings.valid(m).features())
        .containsExactly(DeviceFeature.SHADER_STORAGE_IMAGE_EXTENDED_FORMATS);
  }

  @Test
  void everyTypeInEveryLayout() {
    List<String> failures = new ArrayList<>();
    for (Layout layout : Layout.values()) {
      for (Type type : types()) {
        Type inner =
            Type.struct(
                "Inner",
                Type.field("a", Type.U8),
                Type.field("b", type),
                Type.field("c", Type.array(type, 2)),
                Type.field("d", Type.U8));
        Type outer =
            Type.struct(
                "Outer",
                Type.field("one", inner),
                Type.field("gap", Type.U16),
                Type.field("many", Type.array(inner, 2)));
        IrModule m = new IrModule();
        boolean accepted =
            accepts(
                () -> {
                  Pointer to =
                      m.buffer("to", Type.runtimeArray(outer), Slot.at(0, 0).withLayout(layout));
                  Pointer from =
                      layout == Layout.STD430
                          ? m.pushConstants("from", outer)
                          : m.uniform("from", outer, Slot.at(0, 1).withLayout(layout));
                  try {
                    validate(k -> to.at(1).store(from.load()), m);
                  } catch (RuntimeException invalid) {
                    failures.add(layout + " " + type + ": " + invalid.getMessage());
                  }
                });
        boolean untranslatable =
            type instanceof Type.Matrix matrix
                && (matrix.column().component() == Type.F16
                    || (matrix.column().component() == Type.F64 && matrix.rows() == 2));
        assertThat(accepted).isEqualTo(layout != Layout.STD140 || !untranslatable);
      }
    }
    assertThat(failures).isEmpty();
  }
}
