package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.SubgroupInputs;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Gives variables their homes and their names. Globals get theirs when they are first used. */
final class VariableDecoder {
  private static final int SHARED_ALIGNMENT = 32;

  private final SymbolTable symbols;
  private final StageInputs inputs;
  private final LayoutRules inMemory = new LayoutRules(false);
  private final LayoutRules inRegisters = new LayoutRules(true);
  private final List<ModuleVariable> numbered = new ArrayList<>(List.of(ModuleVariable.NULL));
  private final Map<ModuleVariable, MemorySpace> spaces = new HashMap<>();

  /** Accesses through pointers whose variable is chosen at run time. */
  private record IndirectAccess(MemorySpace space, AccessInstruction.Kind kind, int bytes) {}

  private final Set<IndirectAccess> indirectAccesses = new HashSet<>();
  private long sharedBytes;
  private int addressed;

  VariableDecoder(SymbolTable symbols, StageInputs inputs) {
    this.symbols = symbols;
    this.inputs = inputs;
  }

  static MemorySpace space(StorageClass storage) {
    return switch (storage) {
      case Workgroup -> MemorySpace.WORKGROUP;
      case Image, UniformConstant -> MemorySpace.IMAGE;
      default -> MemorySpace.BUFFER;
    };
  }

  /** What is known of a pointer's target, if only from its type. */
  SlotValue.Pointee pointee(SlotValue pointer) {
    if (pointer.pointee != null) return pointer.pointee;
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    boolean local = LayoutRules.inRegisters(type.storage());
    return new SlotValue.Pointee(
        null, (local ? inRegisters : inMemory).of(type.target()), local ? "a local variable" : "");
  }

  long stride(SlotValue pointer) {
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    return type.stride() > 0
        ? type.stride()
        : inMemory.padded(pointee(pointer).layout(), type.target());
  }

  /** Makes the current instruction an access, through a pointer or to an image. */
  AccessInstruction access(
      SlotValue through, AccessInstruction.Kind kind, MemorySpace space, int smallestBytes) {
    ModuleVariable variable = through.pointee == null ? null : through.pointee.variable();
    if (variable != null) {
      variable.note(kind, smallestBytes);
    } else {
      indirectAccesses.add(new IndirectAccess(space, kind, smallestBytes));
    }
    return symbols.emitter.access(kind, space);
  }

  /** Declares a Function variable, and returns its slots. */
  int[] local(SourceInstruction s) {
    if (isTable(s)) {
      symbols.define(s.result, table(s));
      return new int[0];
    }
    int[] slots = symbols.emitter.slots.fresh(pointerType(s).target().slots());
    symbols.define(s.result, inRegisters(s, slots, symbols.emitter::emit));
    return slots;
  }

  SlotValue global(SourceInstruction s) {
    DecodedType.Pointer type = pointerType(s);
    if (!LayoutRules.inRegisters(type.storage())) return inMemory(s, type);
    if (isTable(s) && type.storage() != StorageClass.Output) return table(s);
    int[] slots = symbols.emitter.slots.permanent(type.target().slots());
    return inRegisters(s, slots, symbols.emitter.prologue::add);
  }

  private static Optional<Id> initializer(SourceInstruction variable) {
    return new View.OpVariable(variable.instruction).initializer();
  }

  private boolean isTable(SourceInstruction s) {
    return initializer(s).isPresent() && !symbols.module.mayBeWritten(s.result);
  }

  /** A variable that keeps its initial value needs no copy for each invocation. */
  private SlotValue table(SourceInstruction s) {
    DecodedType.Pointer type = pointerType(s);
    int[] slots = symbols.emitter.slots.table(symbols.value(initializer(s).orElseThrow()).slots);
    ModuleVariable variable =
        new ModuleVariable(name(s), inRegisters.of(type.target()), new ModuleVariable.Local());
    return pointerTo(variable, type, slots.length == 0 ? 0 : slots[0]);
  }

  private SlotValue inRegisters(SourceInstruction s, int[] slots, Consumer<Step> start) {
    DecodedType.Pointer type = pointerType(s);
    ModuleVariable variable =
        new ModuleVariable(name(s), inRegisters.of(type.target()), new ModuleVariable.Local());
    SlotValue initial = initializer(s).map(symbols::value).orElse(null);
    InstructionSite site = s.site(null);
    boolean input = type.storage() == StorageClass.Input;
    boolean claimed =
        (input || type.storage() == StorageClass.Output) && inputs.claims(s, variable, slots);
    for (int i = 0; i < slots.length; i++) {
      if (input) {
        if (!claimed) start.accept(builtIn(s, i, slots[i]));
      } else if (initial != null) {
        start.accept(RegisterSteps.move(slots[i], initial.slots[i]));
      } else {
        start.accept(
            RegisterSteps.declare(slots[i], new UndefinedOrigin.Unwritten(site, variable, i)));
      }
    }
    return pointerTo(variable, type, slots.length == 0 ? 0 : slots[0]);
  }

  private Step builtIn(SourceInstruction s, int component, int slot) {
    BuiltIn builtIn =
        BuiltIn.fromValue(symbols.module.decoration(s.result, Decoration.BuiltIn).orElse(-1))
            .orElseThrow(
                () -> new UnsupportedModule("the input " + name(s) + ", which is not a built-in"));
    return SubgroupInputs.of(builtIn, component)
        .or(() -> inputs.builtIn(builtIn, component))
        .orElseThrow(() -> new UnsupportedModule("the built-in " + builtIn))
        .into(slot);
  }

  private SlotValue inMemory(SourceInstruction s, DecodedType.Pointer type) {
    if (numbered.size() == PackedPointers.MAX_VARIABLES) {
      throw UnsupportedModule.limit(PackedPointers.MAX_VARIABLES + " or more variables in memory");
    }
    ModuleVariable variable =
        switch (type.storage()) {
          case Workgroup -> shared(s, type.target());
          case PushConstant -> block(s, type.target(), new ModuleVariable.Pushed());
          default -> bound(s, type.target());
        };
    numbered.add(variable);
    spaces.put(variable, space(type.storage()));
    return pointerTo(variable, type, PackedPointers.to(numbered.size() - 1));
  }

  /** Workgroup variables that are blocks all start at one address, and so alias each other. */
  private ModuleVariable shared(SourceInstruction s, DecodedType type) {
    boolean aliased = type instanceof DecodedType.Struct struct && struct.isBlock();
    long offset = aliased ? 0 : LayoutRules.alignUp(sharedBytes, SHARED_ALIGNMENT);
    ModuleVariable variable =
        block(s, type, new ModuleVariable.Shared(offset, initializer(s).isPresent()));
    sharedBytes = Math.max(sharedBytes, offset + variable.layout.size());
    return variable;
  }

  private ModuleVariable bound(SourceInstruction s, DecodedType type) {
    ModuleIndex module = symbols.module;
    ModuleVariable.Home home =
        new ModuleVariable.Bound(
            module.decoration(s.result, Decoration.DescriptorSet).orElse(0),
            module.decoration(s.result, Decoration.Binding).orElse(0));
    if (!(type instanceof DecodedType.Repeated array)) return block(s, type, home);
    if (array.length() > PackedPointers.MAX_DESCRIPTORS) {
      throw UnsupportedModule.limit(
          "an array of more than " + PackedPointers.MAX_DESCRIPTORS + " descriptors");
    }
    long length = array.length() < 0 ? DataLayout.ALL_DESCRIPTORS : array.length();
    DataLayout element = inMemory.of(array.element());
    return new ModuleVariable(
        name(s), new DataLayout.Repeated(element, length, PackedPointers.DESCRIPTOR_STRIDE), home);
  }

  /**
   * Names a block's members as the source does: a block is often only a wrapper, or has no name.
   */
  private ModuleVariable block(SourceInstruction s, DecodedType type, ModuleVariable.Home home) {
    DataLayout layout = inMemory.of(type);
    if (!(type instanceof DecodedType.Struct struct
        && struct.isBlock()
        && layout instanceof DataLayout.Fields fields)) {
      return new ModuleVariable(name(s), layout, home);
    }
    boolean anonymous = symbols.module.name(s.result, ModuleIndex.WHOLE).isEmpty();
    boolean membersNamed = struct.members().stream().noneMatch(member -> member.name().isEmpty());
    UnaryOperator<String> relabel = UnaryOperator.identity();
    String name = name(s);
    if (anonymous && membersNamed) {
      relabel = label -> label.substring(1);
      name = "";
    } else if (struct.members().size() == 1 && !(home instanceof ModuleVariable.Pushed)) {
      relabel = label -> "";
    }
    List<DataLayout.Field> relabelled = new ArrayList<>();
    for (DataLayout.Field field : fields.fields()) {
      relabelled.add(
          new DataLayout.Field(relabel.apply(field.label()), field.offset(), field.layout()));
    }
    return new ModuleVariable(name, new DataLayout.Fields(relabelled, fields.size()), home);
  }

  private String name(SourceInstruction s) {
    ModuleIndex module = symbols.module;
    String name = module.name(s.result, ModuleIndex.WHOLE);
    if (!name.isEmpty()) return name;
    OptionalInt binding = module.decoration(s.result, Decoration.Binding);
    if (binding.isEmpty()) return "%" + s.result;
    int set = module.decoration(s.result, Decoration.DescriptorSet).orElse(0);
    return "binding " + (set == 0 ? "" : set + ":") + binding.getAsInt();
  }

  private SlotValue pointerTo(ModuleVariable variable, DecodedType type, long pointer) {
    int[] slots = {symbols.emitter.constant(pointer)};
    return new SlotValue(
        type, slots, new SlotValue.Pointee(variable, variable.layout, variable.name));
  }

  private DecodedType.Pointer pointerType(SourceInstruction s) {
    return (DecodedType.Pointer) symbols.type(s.type);
  }

  /** The number of the variable that stands for all buffers that have addresses. */
  int addressed() {
    if (addressed == 0) {
      addressed = numbered.size();
      numbered.add(
          new ModuleVariable(
              ModuleVariable.ADDRESSED, new DataLayout.Leaf(0), new ModuleVariable.Addressed()));
    }
    return addressed;
  }

  ModuleVariable numbered(int number) {
    return numbered.get(number);
  }

  long sharedBytes() {
    return sharedBytes;
  }

  /** The variables in memory, by number. */
  List<ModuleVariable> finish() {
    for (IndirectAccess access : indirectAccesses) {
      spaces.forEach(
          (variable, space) -> {
            if (space == access.space()) variable.note(access.kind(), access.bytes());
          });
    }
    return List.copyOf(numbered);
  }
}
