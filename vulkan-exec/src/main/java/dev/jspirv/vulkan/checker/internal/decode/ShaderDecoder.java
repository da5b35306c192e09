package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;
import dev.jspirv.vulkan.checker.internal.execute.LaneInput;
import dev.jspirv.vulkan.checker.internal.execute.SubgroupInputs;
import dev.jspirv.vulkan.checker.internal.graphics.ShaderProgram;
import dev.jspirv.vulkan.checker.internal.graphics.StageScalar;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decodes an entry point of the vertex or the fragment stage. */
public final class ShaderDecoder {
  /** The heap that the registers of one subgroup may take. */
  private static final long MAX_SUBGROUP_BYTES = 1L << 30;

  /** The lanes of a quad. */
  private static final int LEAST_FRAGMENT_LANES = 4;

  private final SymbolTable symbols;
  private final StepEmitter emitter;
  private final ExecutionModel stage;
  private final List<Capability> capabilities;
  private final Map<Integer, SourceInstruction> types = new HashMap<>();
  private final Set<ExecutionMode> modes = EnumSet.noneOf(ExecutionMode.class);
  private final List<StageScalar> inputs = new ArrayList<>();
  private final List<StageScalar> outputs = new ArrayList<>();
  private final List<InstructionSite> stores = new ArrayList<>();
  private final Map<ModuleVariable, Integer> storeSlots = new HashMap<>();

  private ShaderDecoder(SpirvModule module, PipelineRequest request, Freedoms freedoms) {
    stage = request.entry().model();
    capabilities = List.copyOf(request.reflection().capabilities());
    emitter =
        new StepEmitter(
            Math.max(
                request.subgroupSize(),
                stage == ExecutionModel.Fragment ? LEAST_FRAGMENT_LANES : 1));
    StageInputs variables =
        new StageInputs() {
          @Override
          public Optional<LaneInput> builtIn(BuiltIn builtIn, int component) {
            return Optional.empty();
          }

          @Override
          public boolean claims(
              SourceInstruction declaration, ModuleVariable variable, int[] slots) {
            return claim(declaration, variable, slots);
          }
        };
    symbols = new SymbolTable(new ModuleIndex(module), emitter, variables, freedoms);
    for (SourceInstruction global : symbols.module.globals) {
      if (global.op.isType()) types.put(global.result, global);
    }
  }

  /**
   * Decodes the requested entry point, in one form of its module.
   *
   * @throws dev.jspirv.vulkan.DeviceException if the entry point uses something that the checker
   *     cannot run
   */
  public static ShaderProgram decode(
      SpirvModule module, PipelineRequest request, Freedoms freedoms) {
    ShaderDecoder decoder = new ShaderDecoder(module, request, freedoms);
    try {
      return decoder.decode(request);
    } catch (UnsupportedModule refusal) {
      throw refusal.in(request.name(), decoder.emitter.site());
    }
  }

  private ShaderProgram decode(PipelineRequest request) {
    FragmentDecoder fragments = new FragmentDecoder(symbols);
    var decoder =
        new EntryPointDecoder(
            symbols,
            stage,
            request.entry().name(),
            request.constants(),
            s -> {
              if (s.op == Op.Store) noteStore(new View.OpStore(s.instruction));
              return fragments.translate(s);
            });
    decoder.readHeader((mode, s) -> modes.add(mode));
    emitter.at(decoder.entry, null);
    // An output that is never stored to still reaches the next stage, with its initial value or
    // none.
    decoder.interfaceIds().filter(this::isUntouchedOutput).forEach(symbols::value);
    DecodedProgram code = decoder.readCode();
    stores.addFirst(emitter.site());
    if (code.registers().bytes(code.subgroupSize()) > MAX_SUBGROUP_BYTES) {
      throw UnsupportedModule.limit(
          "values and local variables that take more than 1 GiB for a subgroup");
    }
    return new ShaderProgram(
        code, List.copyOf(inputs), List.copyOf(outputs), List.copyOf(stores), Set.copyOf(modes));
  }

  private boolean isUntouchedOutput(int id) {
    return symbols
        .unusedVariable(id)
        .map(s -> new View.OpVariable(s.instruction))
        .filter(variable -> variable.is(StorageClass.Output))
        .filter(
            variable ->
                variable.initializer().isPresent()
                    || symbols.module.decoration(id, Decoration.Location).isPresent())
        .filter(variable -> !symbols.module.mayBeUsed(id))
        .isPresent();
  }

  private boolean claim(SourceInstruction declaration, ModuleVariable variable, int[] slots) {
    Optional<BuiltIn> builtIn =
        BuiltIn.fromValue(
            symbols.module.decoration(declaration.result, Decoration.BuiltIn).orElse(-1));
    if (builtIn.flatMap(which -> SubgroupInputs.of(which, 0)).isPresent()) return false;
    boolean input = new View.OpVariable(declaration.instruction).is(StorageClass.Input);
    int storeSlot = input ? -1 : emitter.slots.permanent(1)[0];
    List<StageScalar> scalars =
        InterfaceDecoder.scalars(
            symbols, types, declaration, slots, new StageScalar.Owner(variable, storeSlot));
    if (input) {
      if (stage == ExecutionModel.Vertex
          && scalars.stream().anyMatch(scalar -> scalar.bits() == Long.SIZE)) {
        throw new UnsupportedModule("an attribute of 64 bits");
      }
      inputs.addAll(scalars);
    } else {
      scalars.stream().filter(this::hasEffect).forEach(outputs::add);
      storeSlots.put(variable, storeSlot);
      emitter.prologue.add(RegisterSteps.move(storeSlot, emitter.constant(0)));
    }
    return true;
  }

  /**
   * GLSL declares the distances in every vertex shader, but their capabilities only where they are
   * used.
   */
  private boolean hasEffect(StageScalar output) {
    if (!(output.address() instanceof StageScalar.Special special)) return true;
    return switch (special.builtIn()) {
      case ClipDistance -> capabilities.contains(Capability.ClipDistance);
      case CullDistance -> capabilities.contains(Capability.CullDistance);
      default -> true;
    };
  }

  /**
   * An undefined output shows only after the shader has ended, and is reported where it was stored.
   */
  private void noteStore(View.OpStore store) {
    SlotValue.Pointee target = symbols.value(store.pointer()).pointee;
    Integer storeSlot = target == null ? null : storeSlots.get(target.variable());
    if (storeSlot == null) return;
    stores.add(emitter.site());
    emitter.emit(
        RegisterSteps.markUndefined(storeSlot, symbols.value(store.object()).slots, stores.size()));
  }
}
