package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.internal.compute.ComputeInputs;
import dev.jspirv.vulkan.checker.internal.compute.ComputeProgram;
import dev.jspirv.vulkan.checker.internal.compute.WorkgroupLayout;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.Map;

/** Decodes an entry point of the compute stage. No other decoder depends on the stage. */
public final class ComputeDecoder {
  /** The heap that the registers of one workgroup may take. */
  private static final long MAX_WORKGROUP_BYTES = 1L << 30;

  private final SymbolTable symbols;
  private final boolean impliesFullSubgroups;
  private Extent size = new Extent(1, 1, 1);

  private ComputeDecoder(SpirvModule module, int subgroupSize, Freedoms freedoms) {
    impliesFullSubgroups = module.version().isAtLeast(1, 6);
    symbols =
        new SymbolTable(
            new ModuleIndex(module),
            new StepEmitter(subgroupSize),
            (builtIn, component) -> ComputeInputs.of(builtIn, component, layout()),
            freedoms);
  }

  /**
   * Decodes an entry point of a valid module.
   *
   * @param name what messages call the program
   * @param specialization the bits of specialization constants, by SpecId
   * @throws DeviceException if the entry point uses something that the checker cannot run
   */
  public static ComputeProgram decode(
      String name,
      SpirvModule module,
      String entryPoint,
      Map<Integer, Long> specialization,
      int subgroupSize,
      Freedoms freedoms) {
    ComputeDecoder decoder = new ComputeDecoder(module, subgroupSize, freedoms);
    try {
      return decoder.decode(entryPoint, specialization);
    } catch (UnsupportedModule refusal) {
      throw refusal.in(name, decoder.symbols.emitter.site());
    }
  }

  private ComputeProgram decode(String entryPoint, Map<Integer, Long> specialization) {
    var decoder =
        new EntryPointDecoder(
            symbols, ExecutionModel.GLCompute, entryPoint, specialization, s -> false);
    decoder.readHeader(this::readMode);
    readWorkgroupSizeConstant();
    symbols.emitter.at(decoder.entry, null);
    decoder.interfaceIds().filter(this::isInitializedWorkgroupVariable).forEach(symbols::value);
    DecodedProgram code = decoder.readCode();
    ComputeProgram program = new ComputeProgram(code, layout(), symbols.variables.sharedBytes());
    if (program.workgroupBytes() > MAX_WORKGROUP_BYTES) {
      throw UnsupportedModule.limit(
          "values and local variables that take more than 1 GiB for a workgroup");
    }
    return program;
  }

  private void readMode(ExecutionMode mode, SourceInstruction s) {
    if (mode == ExecutionMode.LocalSize) {
      size = new Extent(s.operand(2), s.operand(3), s.operand(4));
    } else if (mode == ExecutionMode.LocalSizeId) {
      size =
          new Extent(
              symbols.constant(s.operand(2)),
              symbols.constant(s.operand(3)),
              symbols.constant(s.operand(4)));
    }
  }

  /** A constant that is decorated as the WorkgroupSize built-in overrides the execution mode. */
  private void readWorkgroupSizeConstant() {
    for (SourceInstruction s : symbols.module.globals) {
      int builtIn = symbols.module.decoration(s.result, Decoration.BuiltIn).orElse(-1);
      if (s.op != Op.Variable && builtIn == BuiltIn.WorkgroupSize.value()) {
        int[] slots = symbols.value(s.result).slots;
        size =
            new Extent(symbols.known(slots[0]), symbols.known(slots[1]), symbols.known(slots[2]));
      }
    }
  }

  /** Such a variable must be decoded even if unused, since it zeroes the blocks that alias it. */
  private boolean isInitializedWorkgroupVariable(int id) {
    return symbols
        .unusedVariable(id)
        .map(s -> new View.OpVariable(s.instruction))
        .filter(
            variable -> variable.is(StorageClass.Workgroup) && variable.initializer().isPresent())
        .isPresent();
  }

  /** Subgroups are certain to be full only as Vulkan's "Full Subgroups" says. */
  private WorkgroupLayout layout() {
    int width = symbols.emitter.width;
    Freedoms freedoms = symbols.freedoms;
    boolean required =
        size.x() % width == 0 && (impliesFullSubgroups || freedoms.asksForFullSubgroups());
    return WorkgroupLayout.of(
        size, width, required || !freedoms.taken() || !symbols.module.usesSubgroups());
  }
}
