package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.source.FunctionGraph;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Decodes one entry point of any stage: its globals, its execution modes and then its code. */
final class EntryPointDecoder {
  final SymbolTable symbols;
  final SourceInstruction entry;
  private final ModuleIndex module;
  private final StepEmitter emitter;
  private final Map<Integer, Long> specialization;
  private final SynchronizationDecoder synchronization;
  private final List<InstructionDecoder> families;
  private final FloatFreedoms floats;

  /** {@code ofStage} sees each instruction first, and translates those that only its stage has. */
  EntryPointDecoder(
      SymbolTable symbols,
      ExecutionModel stage,
      String name,
      Map<Integer, Long> specialization,
      InstructionDecoder ofStage) {
    this.symbols = symbols;
    this.specialization = specialization;
    module = symbols.module;
    emitter = symbols.emitter;
    entry =
        module.entryPoints.stream()
            .filter(s -> view(s).is(stage) && view(s).name().equals(name))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("no " + stage + " entry point " + name));
    floats = new FloatFreedoms(symbols);
    synchronization = new SynchronizationDecoder(symbols);
    families =
        List.of(
            ofStage,
            new MemoryDecoder(symbols),
            new AddressDecoder(symbols),
            new MatrixDecoder(symbols),
            new ArithmeticDecoder(symbols),
            new CompositeDecoder(symbols),
            new ProductDecoder(symbols),
            new GlslDecoder(symbols),
            synchronization,
            new ImageDecoder(symbols),
            new SamplingDecoder(symbols, stage == ExecutionModel.Fragment),
            new SubgroupDecoder(symbols));
  }

  /** Reads types and constants, and hands each execution mode that is not common to the stage. */
  void readHeader(BiConsumer<ExecutionMode, SourceInstruction> stageModes) {
    module.globals.forEach(this::readGlobal);
    boolean maximal = false;
    boolean subgroupUniform = false;
    for (SourceInstruction s : module.executionModes) {
      if (!new View.OpExecutionMode(s.instruction).entryPoint().equals(view(entry).function())) {
        continue;
      }
      emitter.at(s, null);
      ExecutionMode mode =
          ExecutionMode.fromValue(s.operand(1))
              .orElseThrow(() -> new UnsupportedModule("execution mode " + s.operand(1)));
      switch (mode) {
        case DenormFlushToZero, RoundingModeRTZ ->
            throw new UnsupportedModule("the execution mode " + mode);
        case RoundingModeRTE, SignedZeroInfNanPreserve, FPFastMathDefault ->
            floats.readMode(mode, s);
        case MaximallyReconvergesKHR -> maximal = true;
        case SubgroupUniformControlFlowKHR -> subgroupUniform = true;
        default -> stageModes.accept(mode, s);
      }
    }
    if (symbols.freedoms.taken() && module.usesSubgroups() && !maximal) {
      symbols.tangles.switchOn(subgroupUniform);
    }
  }

  /** The ids of the variables that the entry point lists. */
  IntStream interfaceIds() {
    return view(entry).interfaceVariables().stream().mapToInt(Id::value);
  }

  private static View.OpEntryPoint view(SourceInstruction entryPoint) {
    return new View.OpEntryPoint(entryPoint.instruction);
  }

  /** Translates the entry point's function, with all that it calls. */
  DecodedProgram readCode() {
    FunctionGraph main = module.function(view(entry).function().value());
    new FunctionInliner(symbols, this::translateInFunction, main, new int[0], null, 0).inline();
    return new DecodedProgram(
        emitter.finish(),
        emitter.slots.plan(),
        emitter.loops(),
        symbols.variables.finish(),
        List.copyOf(emitter.accesses),
        List.copyOf(emitter.branches),
        emitter.width,
        synchronization.summary());
  }

  private void readGlobal(SourceInstruction s) {
    emitter.at(s, null);
    try {
      if (s.op == Op.TypeForwardPointer) return;
      if (s.op.isType()) {
        symbols.defineType(s.result, TypeDecoder.read(s, symbols));
      } else if (s.op == Op.Variable) {
        symbols.declareVariable(s);
      } else {
        readConstant(s);
      }
    } catch (UnsupportedModule refusal) {
      symbols.refuseIfUsed(s.result, refusal);
    }
  }

  private void readConstant(SourceInstruction s) {
    switch (s.op) {
      case ConstantTrue, SpecConstantTrue -> defineScalar(s, 1);
      case ConstantFalse, SpecConstantFalse -> defineScalar(s, 0);
      case Constant, SpecConstant -> defineScalar(s, s.literal(0, symbols.type(s.type).bits()));
      case ConstantNull ->
          symbols.define(
              s, emitter.slots.repeated(emitter.constant(0), symbols.type(s.type).slots()));
      case SpecConstantOp -> translate(s.inner());
      default -> translate(s);
    }
  }

  private void defineScalar(SourceInstruction s, long standard) {
    OptionalInt id = module.decoration(s.result, Decoration.SpecId);
    long bits = id.isPresent() ? specialization.getOrDefault(id.getAsInt(), standard) : standard;
    symbols.define(s, emitter.constant(bits & LaneMasks.below(symbols.type(s.type).bits())));
  }

  private void translateInFunction(SourceInstruction s) {
    if (PrintDecoder.prints(s, symbols)) {
      PrintDecoder.translate(s, symbols);
      return;
    }
    translate(s);
    if (symbols.freedoms.taken()) floats.loosen(s);
  }

  /** Translates an instruction that does not end its block or call a function. */
  private void translate(SourceInstruction s) {
    for (InstructionDecoder family : families) {
      if (family.translate(s)) return;
    }
    throw new UnsupportedModule(s.name());
  }
}
