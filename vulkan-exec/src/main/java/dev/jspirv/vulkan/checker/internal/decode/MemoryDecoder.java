package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.IndexSteps;
import dev.jspirv.vulkan.checker.internal.steps.LoadStoreSteps;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Access chains, loads, stores and comparisons of pointers. */
final class MemoryDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  MemoryDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case Load -> symbols.define(s.result, load(followed(s, 0, 1)));
      case Store -> store(symbols, followed(s, 0, 2), symbols.operand(s, 1).slots);
      case CopyMemory ->
          store(
              symbols,
              followed(s, 0, 2),
              load(AddressDecoder.resolved(symbols, symbols.operand(s, 1), 1)).slots);
      case AccessChain, InBoundsAccessChain -> chain(s, symbols.operand(s, 0), 1);
      case PtrAccessChain, InBoundsPtrAccessChain -> chain(s, advanced(s), 2);
      case ArrayLength -> arrayLength(s);
      case PtrEqual, PtrNotEqual ->
          symbols.map(
              s,
              IntegerOperations.equal(s.op == Op.PtrNotEqual),
              symbols.operand(s, 0),
              symbols.operand(s, 1));
      case PtrDiff -> {
        long stride = symbols.variables.stride(symbols.operand(s, 0));
        long mask = LaneMasks.below(symbols.type(s.type).bits());
        LaneOperation difference =
            LaneOperation.binary((a, b) -> (a - b) / stride & mask)
                .undefinedIf(
                    (a, b, c) -> PackedPointers.start(a) != PackedPointers.start(b),
                    "the difference of pointers into two variables");
        symbols.map(s, difference, symbols.operand(s, 0), symbols.operand(s, 1));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The pointer of an access whose memory operands begin at {@code mask}. */
  private SlotValue followed(SourceInstruction s, int pointer, int mask) {
    return AddressDecoder.resolved(
        symbols, symbols.operand(s, pointer), AddressDecoder.alignment(s, mask));
  }

  private SlotValue load(SlotValue pointer) {
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    DecodedType target = type.target();
    if (type.storage() == StorageClass.UniformConstant) {
      if (target instanceof DecodedType.Repeated) {
        throw new UnsupportedModule("a load of an array of descriptors");
      }
      return new SlotValue(
          target, emitter.slots.repeated(pointer.slot(), target.slots()), pointer.pointee);
    }
    OptionalLong known = emitter.slots.known(pointer.slot());
    if (type.storage() == StorageClass.Input && known.isPresent()) {
      return new SlotValue(target, consecutive(known.getAsLong(), (int) target.slots()), null);
    }
    int[] slots = emitter.slots.fresh(target.slots());
    if (!LayoutRules.inRegisters(type.storage())) {
      DataLayout layout = symbols.variables.pointee(pointer).layout();
      AccessInstruction access = access(symbols, pointer, AccessInstruction.Kind.READ, layout);
      emitter.emit(LoadStoreSteps.load(access, pointer.slot(), layout, slots, known.isPresent()));
    } else if (known.isPresent()) {
      emitter.move(slots, consecutive(known.getAsLong(), slots.length));
    } else {
      emitter.emit(RegisterSteps.load(slots, pointer.slot(), emitter.site()));
    }
    return new SlotValue(target, slots, null);
  }

  static void store(SymbolTable symbols, SlotValue target, int[] slots) {
    SlotValue pointer =
        target.pointee != null && target.pointee.variable() != null
            ? target
            : AddressDecoder.resolved(symbols, target, 1);
    StepEmitter emitter = symbols.emitter;
    OptionalLong known = emitter.slots.known(pointer.slot());
    if (!LayoutRules.inRegisters(((DecodedType.Pointer) pointer.type).storage())) {
      DataLayout layout = symbols.variables.pointee(pointer).layout();
      AccessInstruction access = access(symbols, pointer, AccessInstruction.Kind.WRITE, layout);
      emitter.emit(LoadStoreSteps.store(access, pointer.slot(), layout, slots));
    } else if (known.isPresent()) {
      emitter.move(consecutive(known.getAsLong(), slots.length), slots);
    } else {
      emitter.emit(RegisterSteps.store(pointer.slot(), slots, emitter.site()));
    }
  }

  private static int[] consecutive(long first, int count) {
    return IntStream.range((int) first, (int) first + count).toArray();
  }

  private static AccessInstruction access(
      SymbolTable symbols, SlotValue pointer, AccessInstruction.Kind kind, DataLayout layout) {
    int[] smallest = {Long.BYTES};
    layout.forEachLeaf(0, (offset, size) -> smallest[0] = Math.min(smallest[0], size));
    MemorySpace space = VariableDecoder.space(((DecodedType.Pointer) pointer.type).storage());
    return symbols.variables.access(pointer, kind, space, smallest[0]);
  }

  /** Folds constant indices into offsets, and takes one step for each of the others. */
  private void chain(SourceInstruction s, SlotValue base, int firstIndex) {
    SlotValue.Pointee start = symbols.variables.pointee(base);
    record Pending(int from, SlotValue index, IndexSteps.Indexed array) {}
    DataLayout layout = start.layout();
    boolean addressed = AddressDecoder.isAddress(base.type);
    StringBuilder path =
        new StringBuilder(
            addressed && start.path().isEmpty() ? ModuleVariable.ADDRESSED : start.path());
    boolean named = start.variable() != null || !path.isEmpty();
    int pointer = base.slot();
    long offset = 0;
    Pending pending = null;
    for (int i = firstIndex; i < s.operands(); i++) {
      if (layout instanceof DataLayout.Fields struct) {
        DataLayout.Field field = struct.fields().get((int) symbols.constant(s.operand(i)));
        offset += field.offset();
        path.append(field.label());
        layout = field.layout();
        continue;
      }
      DataLayout.Repeated array = (DataLayout.Repeated) layout;
      SlotValue index = symbols.operand(s, i);
      long known = emitter.slots.known(index.slot()).orElse(-1);
      if (known >= 0 && known < array.length()) {
        offset += known * array.stride();
      } else {
        if (pending != null) {
          pointer = element(pending.from(), pending.index(), pending.array(), 0, addressed);
        }
        String name = named ? path.toString() : "";
        pending =
            new Pending(
                pointer, index, new IndexSteps.Indexed(name, offset, array, emitter.site()));
        offset = 0;
      }
      path.append('[').append(known >= 0 ? Long.toString(known) : "").append(']');
      layout = array.element();
    }
    if (pending != null) {
      pointer = element(pending.from(), pending.index(), pending.array(), offset, addressed);
    } else if (offset != 0) {
      pointer = emitter.apply(IntegerOperations.add(Long.SIZE), pointer, emitter.constant(offset));
    }
    var pointee = new SlotValue.Pointee(start.variable(), layout, named ? path.toString() : "");
    symbols.define(s.result, new SlotValue(symbols.type(s.type), new int[] {pointer}, pointee));
  }

  private int element(
      int base, SlotValue index, IndexSteps.Indexed array, long trailing, boolean addressed) {
    int bits = index.type.bits();
    if (addressed && array.layout().length() < 0) {
      return AddressDecoder.moved(
          emitter, base, index, array.layout().stride(), array.offset() + trailing);
    }
    return emitter.compute(t -> IndexSteps.element(t, base, index.slot(), bits, array, trailing));
  }

  private SlotValue advanced(SourceInstruction s) {
    SlotValue base = symbols.operand(s, 0);
    SlotValue count = symbols.operand(s, 1);
    if (emitter.slots.known(count.slot()).orElse(-1) == 0) return base;
    DecodedType.Pointer type = (DecodedType.Pointer) base.type;
    if (LayoutRules.inRegisters(type.storage())) {
      throw new UnsupportedModule(s.name() + " in the storage class " + type.storage());
    }
    if (AddressDecoder.isAddress(type)) {
      int address =
          AddressDecoder.moved(emitter, base.slot(), count, symbols.variables.stride(base), 0);
      return new SlotValue(type, new int[] {address}, base.pointee);
    }
    boolean block = type.target() instanceof DecodedType.Struct struct && struct.isBlock();
    if (block) throw new UnsupportedModule(s.name() + " between descriptors");
    long stride = symbols.variables.stride(base);
    int bits = count.type.bits();
    int moved =
        emitter.compute(
            t -> IndexSteps.advance(t, base.slot(), count.slot(), bits, stride, emitter.site()));
    return new SlotValue(base.type, new int[] {moved}, base.pointee);
  }

  private void arrayLength(SourceInstruction s) {
    var query = new View.OpArrayLength(s.instruction);
    SlotValue block = symbols.value(query.structure());
    DataLayout.Fields struct = (DataLayout.Fields) symbols.variables.pointee(block).layout();
    DataLayout.Field field = struct.fields().get(query.arrayMember());
    var array =
        new IndexSteps.Indexed(
            "", field.offset(), (DataLayout.Repeated) field.layout(), emitter.site());
    symbols.define(
        s,
        emitter.compute(
            t -> IndexSteps.arrayLength(t, block.slot(), array, symbols.freedoms.taken())));
  }
}
