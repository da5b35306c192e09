package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Layout;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Space;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Variable;
import dev.jspirv.vulkan.checker.internal.machine.Workgroup;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Gives variables their homes and their names. Globals get theirs when they are first used. */
final class Variables {
  private static final int SHARED_ALIGNMENT = 32;

  private final Decoder decoder;
  private final Layouts inMemory = new Layouts(false);
  private final Layouts inRegisters = new Layouts(true);
  private final List<Variable> numbered = new ArrayList<>(List.of(Variable.NULL));
  private final Map<Variable, Space> spaces = new HashMap<>();

  /** Accesses through pointers whose variable is chosen at run time. */
  private record Stray(Space space, Access.Kind kind, int bytes) {}

  private final Set<Stray> strays = new HashSet<>();
  private long sharedBytes;

  Variables(Decoder decoder) {
    this.decoder = decoder;
  }

  static Space space(StorageClass storage) {
    return switch (storage) {
      case Workgroup -> Space.WORKGROUP;
      case Image, UniformConstant -> Space.IMAGE;
      default -> Space.BUFFER;
    };
  }

  /** What is known of a pointer's target, if only from its type. */
  Value.Pointee pointee(Value pointer) {
    if (pointer.pointee != null) return pointer.pointee;
    Type.Pointer type = (Type.Pointer) pointer.type;
    boolean local = Layouts.inRegisters(type.storage());
    return new Value.Pointee(
        null, (local ? inRegisters : inMemory).of(type.target()), local ? "a local variable" : "");
  }

  long stride(Value pointer) {
    Type.Pointer type = (Type.Pointer) pointer.type;
    return type.stride() > 0
        ? type.stride()
        : inMemory.padded(pointee(pointer).layout(), type.target());
  }

  /** Makes the current instruction an access, through a pointer or to an image. */
  Access access(Value through, Access.Kind kind, Space space, int smallestBytes) {
    Variable variable = through.pointee == null ? null : through.pointee.variable();
    if (variable != null) {
      variable.note(kind, smallestBytes);
    } else {
      strays.add(new Stray(space, kind, smallestBytes));
    }
    return decoder.emitter.access(kind, space);
  }

  /** Declares a Function variable, and returns its slots. */
  int[] local(Statement s) {
    if (isTable(s)) {
      decoder.define(s.result, table(s));
      return new int[0];
    }
    int[] slots = decoder.emitter.slots.fresh(pointerType(s).target().slots());
    decoder.define(s.result, inRegisters(s, slots, decoder.emitter::emit));
    return slots;
  }

  Value global(Statement s) {
    Type.Pointer type = pointerType(s);
    if (!Layouts.inRegisters(type.storage())) return inMemory(s, type);
    if (isTable(s)) return table(s);
    int[] slots = decoder.emitter.slots.permanent(type.target().slots());
    return inRegisters(s, slots, decoder.emitter.prologue::add);
  }

  private boolean isTable(Statement s) {
    return s.operands() > 1 && !decoder.contents.mayBeWritten(s.result);
  }

  /** A variable that keeps its initial value needs no copy for each invocation. */
  private Value table(Statement s) {
    Type.Pointer type = pointerType(s);
    int[] slots = decoder.emitter.slots.table(decoder.operand(s, 1).slots);
    Variable variable = new Variable(name(s), inRegisters.of(type.target()), new Variable.Local());
    return pointerTo(variable, type, slots.length == 0 ? 0 : slots[0]);
  }

  private Value inRegisters(Statement s, int[] slots, Consumer<Step> start) {
    Type.Pointer type = pointerType(s);
    Variable variable = new Variable(name(s), inRegisters.of(type.target()), new Variable.Local());
    Value initial = s.operands() > 1 ? decoder.operand(s, 1) : null;
    Site site = s.site(null);
    for (int i = 0; i < slots.length; i++) {
      if (type.storage() == StorageClass.Input) {
        start.accept(builtIn(s, i, slots[i]));
      } else if (initial != null) {
        start.accept(RegisterSteps.move(slots[i], initial.slots[i]));
      } else {
        start.accept(RegisterSteps.declare(slots[i], new Origin.Unwritten(site, variable, i)));
      }
    }
    return pointerTo(variable, type, slots.length == 0 ? 0 : slots[0]);
  }

  private Step builtIn(Statement s, int component, int slot) {
    BuiltIn builtIn =
        BuiltIn.fromValue(decoder.contents.decoration(s.result, Decoration.BuiltIn).orElse(-1))
            .orElseThrow(() -> new Refusal("the input " + name(s) + ", which is not a built-in"));
    return RegisterSteps.builtIn(builtIn, component, slot, decoder.workgroupSize())
        .orElseThrow(() -> new Refusal("the built-in " + builtIn));
  }

  private Value inMemory(Statement s, Type.Pointer type) {
    if (numbered.size() == Pointers.MAX_VARIABLES) {
      throw Refusal.limit(Pointers.MAX_VARIABLES + " or more variables in memory");
    }
    Variable variable =
        switch (type.storage()) {
          case Workgroup -> shared(s, type.target());
          case PushConstant -> block(s, type.target(), new Variable.Pushed());
          default -> bound(s, type.target());
        };
    numbered.add(variable);
    spaces.put(variable, space(type.storage()));
    return pointerTo(variable, type, Pointers.to(numbered.size() - 1));
  }

  /** Workgroup variables that are blocks all start at one address, and so alias each other. */
  private Variable shared(Statement s, Type type) {
    boolean aliased = type instanceof Type.Struct struct && struct.isBlock();
    long offset = aliased ? 0 : Layouts.alignUp(sharedBytes, SHARED_ALIGNMENT);
    Variable variable = block(s, type, new Variable.Shared(offset, s.operands() > 1));
    sharedBytes = Math.max(sharedBytes, offset + variable.layout.size());
    return variable;
  }

  private Variable bound(Statement s, Type type) {
    Contents contents = decoder.contents;
    Variable.Home home =
        new Variable.Bound(
            contents.decoration(s.result, Decoration.DescriptorSet).orElse(0),
            contents.decoration(s.result, Decoration.Binding).orElse(0));
    if (!(type instanceof Type.Repeated array)) return block(s, type, home);
    if (array.length() > Pointers.MAX_DESCRIPTORS) {
      throw Refusal.limit("an array of more than " + Pointers.MAX_DESCRIPTORS + " descriptors");
    }
    long length = array.length() < 0 ? Layout.ALL_DESCRIPTORS : array.length();
    Layout element = inMemory.of(array.element());
    return new Variable(
        name(s), new Layout.Repeated(element, length, Pointers.DESCRIPTOR_STRIDE), home);
  }

  /**
   * Names a block's members as the source does: a block is often only a wrapper, or has no name.
   */
  private Variable block(Statement s, Type type, Variable.Home home) {
    Layout layout = inMemory.of(type);
    if (!(type instanceof Type.Struct struct
        && struct.isBlock()
        && layout instanceof Layout.Fields fields)) {
      return new Variable(name(s), layout, home);
    }
    boolean anonymous = decoder.contents.name(s.result, Contents.WHOLE).isEmpty();
    boolean membersNamed = struct.members().stream().noneMatch(member -> member.name().isEmpty());
    UnaryOperator<String> relabel = UnaryOperator.identity();
    String name = name(s);
    if (anonymous && membersNamed) {
      relabel = label -> label.substring(1);
      name = "";
    } else if (struct.members().size() == 1 && !(home instanceof Variable.Pushed)) {
      relabel = label -> "";
    }
    List<Layout.Field> relabelled = new ArrayList<>();
    for (Layout.Field field : fields.fields()) {
      relabelled.add(
          new Layout.Field(relabel.apply(field.label()), field.offset(), field.layout()));
    }
    return new Variable(name, new Layout.Fields(relabelled, fields.size()), home);
  }

  private String name(Statement s) {
    Contents contents = decoder.contents;
    String name = contents.name(s.result, Contents.WHOLE);
    if (!name.isEmpty()) return name;
    OptionalInt binding = contents.decoration(s.result, Decoration.Binding);
    if (binding.isEmpty()) return "%" + s.result;
    int set = contents.decoration(s.result, Decoration.DescriptorSet).orElse(0);
    return "binding " + (set == 0 ? "" : set + ":") + binding.getAsInt();
  }

  private Value pointerTo(Variable variable, Type type, long pointer) {
    int[] slots = {decoder.emitter.constant(pointer)};
    return new Value(type, slots, new Value.Pointee(variable, variable.layout, variable.name));
  }

  private Type.Pointer pointerType(Statement s) {
    return (Type.Pointer) decoder.type(s.type);
  }

  long sharedBytes() {
    return sharedBytes;
  }

  /** The variables in memory, by number. */
  List<Variable> finish() {
    for (Stray stray : strays) {
      spaces.forEach(
          (variable, space) -> {
            if (space == stray.space()) variable.note(stray.kind(), stray.bytes());
          });
    }
    return List.copyOf(numbered);
  }
}
