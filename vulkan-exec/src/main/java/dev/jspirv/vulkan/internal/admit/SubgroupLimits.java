package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.CooperativeMatrixLayout;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.MatrixTypes;
import dev.jspirv.spirv.internal.rules.MatrixTypes.Matrix;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.GroupArithmetic;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixLoadKHR;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixStoreKHR;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.LowBits;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Holds a specialized module's cooperative matrices and clusters against what a device offers. No
 * validator does, and a driver may crash on a shape that it lacks.
 */
final class SubgroupLimits {
  private static final int ALIGNMENT = 16;

  private final PipelineRequest request;
  private final DeviceInfo device;
  private final SpirvModule module;
  private final Declarations declarations;
  private final ConstantEvaluator constants;
  private final MatrixTypes types;

  private SubgroupLimits(PipelineRequest request, DeviceInfo device) {
    this.request = request;
    this.device = device;
    module = request.module();
    declarations = new Declarations(module);
    constants = new ConstantEvaluator(module, new IdAnnotations(module), request.constants());
    types = new MatrixTypes(module, constants);
  }

  static void require(PipelineRequest request, DeviceInfo device) {
    List<Capability> declared = request.reflection().capabilities();
    if (!declared.contains(Capability.CooperativeMatrixKHR)
        && !declared.contains(Capability.GroupNonUniformClustered)) {
      return;
    }
    try {
      new SubgroupLimits(request, device).requireAll();
    } catch (SpirvException e) {
      throw new DeviceException(
          DeviceException.Reason.UNSUPPORTED, request.name() + " cannot run: " + e.getMessage(), e);
    }
  }

  /** Products come first, as they say most, and declarations last, as they have no line. */
  private void requireAll() {
    List<Instruction> all = module.instructions();
    for (Instruction at : all) {
      if (at.op() != Op.CooperativeMatrixMulAddKHR) continue;
      MatrixShape shape = types.product(at);
      if (!device.matrixShapes().contains(shape)) {
        throw lacks(at, "multiplies matrices as " + shape, MatrixTypes.describe(shape));
      }
    }
    for (Instruction at : all) {
      switch (View.of(at)) {
        case OpCooperativeMatrixLoadKHR load ->
            requireAccess(at, load.result(), load.pointer(), load.memoryLayout(), load.stride());
        case OpCooperativeMatrixStoreKHR store ->
            requireAccess(
                at, store.object(), store.pointer(), store.memoryLayout(), store.stride());
        case GroupArithmetic reduction ->
            reduction
                .clusterSize()
                .ifPresent(size -> requireCluster(at, constants.known(size).orElse(1)));
        default -> {}
      }
    }
    for (Instruction at : all) {
      if (at.op() == Op.TypeCooperativeMatrixKHR) {
        requireType(at, types.declaredBy(at.result().orElseThrow()).orElseThrow());
      }
    }
  }

  private void requireCluster(Instruction at, long size) {
    if (size <= request.subgroupSize()) return;
    throw refusal(
        at,
        "reduces clusters of " + size + " lanes",
        ", but its subgroups have "
            + request.subgroupSize()
            + "; "
            + device
            + " offers "
            + device.subgroupSizes());
  }

  private void requireType(Instruction at, Matrix matrix) {
    if (!matrix.ofSubgroup()) throw lacks(at, "has a matrix whose scope is not a subgroup", "");
    if (device.matrixShapes().stream().noneMatch(shape -> isPartOf(shape, matrix))) {
      throw lacks(at, "has a " + matrix, "");
    }
  }

  private static boolean isPartOf(MatrixShape shape, Matrix matrix) {
    return switch (matrix.use()) {
      case MatrixAKHR -> is(matrix, shape.m(), shape.k(), shape.a());
      case MatrixBKHR -> is(matrix, shape.k(), shape.n(), shape.b());
      case MatrixAccumulatorKHR ->
          is(matrix, shape.m(), shape.n(), shape.c())
              || is(matrix, shape.m(), shape.n(), shape.result());
    };
  }

  private static boolean is(Matrix matrix, int rows, int columns, MatrixComponent offered) {
    MatrixComponent held = matrix.component();
    boolean alike =
        (held.isFloat() || offered.isFloat()) ? held == offered : held.bits() == offered.bits();
    return alike && matrix.rows() == rows && matrix.columns() == columns;
  }

  /** An alignment that depends on the run is left to the checker. */
  private void requireAccess(Instruction at, Id value, Id pointer, Id layout, Optional<Id> stride) {
    Matrix matrix = types.typeOf(value);
    requireType(at, matrix);
    if (declarations.declaredType(pointer).op() != Op.TypePointer) return;
    boolean byRow = constants.scalar(layout) == CooperativeMatrixLayout.RowMajorKHR.value();
    int alignment =
        Math.min(
            ALIGNMENT,
            (byRow ? matrix.columns() : matrix.rows()) * matrix.component().bits() / Byte.SIZE);
    Id item = declarations.pointerType(pointer).type();
    int bytes =
        declarations.components(item) * declarations.width(declarations.scalarOf(item)) / Byte.SIZE;
    Predicate<Id> misaligns =
        count -> LowBits.of(count, declarations, constants).times(bytes).isNoMultipleOf(alignment);
    boolean byStride = stride.filter(misaligns).isPresent();
    if (byStride || elementIndex(pointer).filter(misaligns).isPresent()) {
      throw refusal(
          at,
          "has a misaligned " + matrix,
          ": its "
              + (byStride ? "stride" : "offset")
              + " must be a multiple of "
              + alignment
              + " bytes");
    }
  }

  /** The index of a pointer into an array that lies at the start of its variable. */
  private Optional<Id> elementIndex(Id pointer) {
    if (!(View.of(declarations.definition(pointer)) instanceof OpAccessChain chain)
        || declarations.definition(chain.base()).op() != Op.Variable
        || chain.indexes().isEmpty()) {
      return Optional.empty();
    }
    Instruction type = declarations.pointee(chain.base());
    for (Id index : chain.indexes().subList(0, chain.indexes().size() - 1)) {
      if (constants.known(index).orElse(1) != 0
          || declarations.offset(type.result().orElseThrow(), 0) != 0) {
        return Optional.empty();
      }
      type = declarations.part(type, 0);
    }
    return Optional.of(chain.indexes().getLast());
  }

  private DeviceException lacks(Instruction at, String what, String types) {
    return refusal(at, what, ", which " + device + " lacks" + MatrixOffers.beside(device, types));
  }

  private DeviceException refusal(Instruction at, String what, String why) {
    String line =
        DebugSymbols.lineOf(module, module.instructions().indexOf(at))
            .map(place -> " at " + place)
            .orElse("");
    return new DeviceException(
        DeviceException.Reason.UNSUPPORTED, request.name() + " " + what + line + why);
  }
}
