package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.abi.GuaranteeFlag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The hard cases of one instruction, and a kernel that computes them. A case is three cells of 8
 * bytes; they hold the operands, and the result replaces the first.
 */
record InstructionTrial(GuaranteeFlag flag, List<long[]> cases) {
  static final int CELLS = 3;

  /** Like the numbers of halves, a multiple of any workgroup's size. */
  private static final int PRODUCTS = 4096;

  private static final int HALVES = 1 << Short.SIZE;

  static InstructionTrial of(GuaranteeFlag flag) {
    List<long[]> cases = new ArrayList<>();
    switch (flag) {
      case FUSED_FMA_F32 ->
          addProducts(cases, 24, Float.MAX_VALUE, x -> (float) x, x -> bitsOf((float) x));
      case FUSED_FMA_F64 ->
          addProducts(cases, 53, Double.MAX_VALUE, x -> x, Double::doubleToRawLongBits);
      case EXACT_UNPACK_HALF -> {
        for (long half = 0; half < HALVES; half++) cases.add(new long[] {half, 0, 0});
      }
      case EXACT_PACK_HALF -> addRoundings(cases);
    }
    return new InstructionTrial(flag, cases);
  }

  private static void addProducts(
      List<long[]> cases,
      int digits,
      double most,
      DoubleUnaryOperator round,
      DoubleToLongFunction bits) {
    List<double[]> triples = new ArrayList<>();
    double[] special = {
      0.0, -0.0, 1, -2, most, -most, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN
    };
    for (double a : special) {
      for (double b : special) {
        for (double c : special) triples.add(new double[] {a, b, c});
      }
    }
    // This product is a tie, which an addend decides that a wider sum would lose.
    double left = 1 + Math.scalb(1.0, -digits / 2);
    double right = 1 + Math.scalb(1.0, digits / 2 - digits);
    for (double tiny : new double[] {0x1p-120, -0x1p-120}) {
      triples.add(new double[] {left, right, tiny});
    }
    SplittableRandom random = new SplittableRandom(digits);
    while (triples.size() < PRODUCTS) {
      double a = round.applyAsDouble(random.nextDouble(-2, 2));
      double b = round.applyAsDouble(random.nextDouble(-2, 2));
      // The first sum is what rounding the product loses.
      triples.add(
          new double[] {
            a, b, random.nextBoolean() ? -round.applyAsDouble(a * b) : random.nextDouble(-2, 2)
          });
    }
    for (double[] triple : triples) cases.add(Arrays.stream(triple).mapToLong(bits).toArray());
  }

  /** Every half, the tie between it and the next, and the floats on both sides of that. */
  private static void addRoundings(List<long[]> cases) {
    for (int half = 0; half < HALVES; half++) {
      float exact = Float.float16ToFloat((short) half);
      if (Float.isNaN(exact)) exact = Math.scalb(1f, half % 256 - 128);
      float tie =
          exact + Math.copySign(Math.scalb(1f, Math.max(Math.getExponent(exact), -14) - 11), exact);
      if (!Float.isFinite(tie)) tie = Math.copySign(Float.MAX_VALUE, exact);
      cases.add(new long[] {bitsOf(exact), bitsOf(tie), 0});
      cases.add(new long[] {bitsOf(Math.nextDown(tie)), bitsOf(Math.nextUp(tie)), 0});
    }
  }

  long[] cells() {
    long[] cells = new long[CELLS * cases.size()];
    for (int i = 0; i < cases.size(); i++) {
      System.arraycopy(cases.get(i), 0, cells, CELLS * i, CELLS);
    }
    return cells;
  }

  /** Whether the cells hold Java's results after the run. Any NaN stands for any other. */
  boolean isRight(long[] cells) {
    return IntStream.range(0, cases.size()).allMatch(i -> isRight(cases.get(i), cells[CELLS * i]));
  }

  private boolean isRight(long[] given, long result) {
    return switch (flag) {
      case FUSED_FMA_F32 ->
          Float.compare(
                  single(result), Math.fma(single(given[0]), single(given[1]), single(given[2])))
              == 0;
      case FUSED_FMA_F64 ->
          Double.compare(wide(result), Math.fma(wide(given[0]), wide(given[1]), wide(given[2])))
              == 0;
      case EXACT_UNPACK_HALF ->
          Float.compare(single(result), Float.float16ToFloat((short) given[0])) == 0;
      case EXACT_PACK_HALF ->
          (short) result == Float.floatToFloat16(single(given[0]))
              && (short) (result >> Short.SIZE) == Float.floatToFloat16(single(given[1]));
    };
  }

  private static long bitsOf(float number) {
    return Float.floatToRawIntBits(number);
  }

  private static float single(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static double wide(long bits) {
    return Double.longBitsToDouble(bits);
  }

  /** The kernel, in exact mode or not. */
  SpirvModule module(int workgroup, boolean exact) {
    int width = flag == GuaranteeFlag.FUSED_FMA_F64 ? Double.SIZE : Float.SIZE;
    ModuleBuilder b = new ModuleBuilder(TargetEnv.VULKAN_1_1);
    b.capability(Capability.Shader);
    if (width == Double.SIZE) b.capability(Capability.Float64);
    b.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
    Id uint = b.typeInt(32, 0);
    Id real = b.typeFloat(width);
    Id cells = b.distinct().typeRuntimeArray(real);
    b.decorate(cells, Decoration.ArrayStride, Long.BYTES);
    Id block = b.typeStruct(cells);
    b.decorate(block, Decoration.Block);
    b.memberDecorate(block, 0, Decoration.Offset, 0);
    Id buffer =
        b.variable(b.typePointer(StorageClass.StorageBuffer, block), StorageClass.StorageBuffer);
    b.decorate(buffer, Decoration.DescriptorSet, 0);
    b.decorate(buffer, Decoration.Binding, 0);
    Id position =
        b.variable(b.typePointer(StorageClass.Input, b.typeVector(uint, 3)), StorageClass.Input);
    b.decorate(position, Decoration.BuiltIn, BuiltIn.GlobalInvocationId);

    Id main = b.function(b.typeVoid(), Set.of(), b.typeFunction(b.typeVoid()));
    b.label();
    Id first =
        b.iMul(
            uint,
            b.compositeExtract(uint, b.load(b.typeVector(uint, 3), position), 0),
            b.constant(uint, CELLS));
    IntFunction<Id> cell =
        i ->
            b.accessChain(
                b.typePointer(StorageClass.StorageBuffer, real),
                buffer,
                b.constant(uint, 0),
                b.iAdd(uint, first, b.constant(uint, i)));
    b.store(cell.apply(0), compute(b, real, i -> b.load(real, cell.apply(i))));
    b.returnVoid();
    b.functionEnd();

    b.entryPoint(ExecutionModel.GLCompute, main, "main", position);
    b.executionMode(main, ExecutionMode.LocalSize, workgroup, 1, 1);
    if (exact) {
      b.capability(Capability.SignedZeroInfNanPreserve);
      b.extension("SPV_KHR_float_controls");
      b.executionMode(main, ExecutionMode.SignedZeroInfNanPreserve, width);
    }
    return b.build();
  }

  private Id compute(ModuleBuilder b, Id real, IntFunction<Id> operand) {
    Id uint = b.typeInt(32, 0);
    return switch (flag) {
      case FUSED_FMA_F32, FUSED_FMA_F64 -> {
        Id fused =
            b.extInst(real, GlslStd450.Fma, operand.apply(0), operand.apply(1), operand.apply(2));
        b.decorate(fused, Decoration.NoContraction);
        yield fused;
      }
      case EXACT_UNPACK_HALF ->
          b.compositeExtract(
              real,
              b.extInst(
                  b.typeVector(real, 2),
                  GlslStd450.UnpackHalf2x16,
                  b.bitcast(uint, operand.apply(0))),
              0);
      case EXACT_PACK_HALF ->
          b.bitcast(
              real,
              b.extInst(
                  uint,
                  GlslStd450.PackHalf2x16,
                  b.compositeConstruct(b.typeVector(real, 2), operand.apply(0), operand.apply(1))));
    };
  }
}
