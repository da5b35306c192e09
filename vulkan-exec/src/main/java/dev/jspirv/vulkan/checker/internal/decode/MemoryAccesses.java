package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Layout;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Space;
import dev.jspirv.vulkan.checker.internal.steps.IndexSteps;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import dev.jspirv.vulkan.checker.internal.steps.Transfers;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Access chains, loads, stores and comparisons of pointers. */
final class MemoryAccesses implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;

  MemoryAccesses(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    switch (s.op) {
      case Load -> decoder.define(s.result, load(decoder.operand(s, 0)));
      case Store -> store(decoder, decoder.operand(s, 0), decoder.operand(s, 1).slots);
      case CopyMemory -> store(decoder, decoder.operand(s, 0), load(decoder.operand(s, 1)).slots);
      case AccessChain, InBoundsAccessChain -> chain(s, decoder.operand(s, 0), 1);
      case PtrAccessChain, InBoundsPtrAccessChain -> chain(s, advanced(s), 2);
      case ArrayLength -> arrayLength(s);
      case PtrEqual, PtrNotEqual ->
          decoder.map(
              s,
              Integers.equal(s.op == Op.PtrNotEqual),
              decoder.operand(s, 0),
              decoder.operand(s, 1));
      case PtrDiff -> {
        long stride = decoder.variables.stride(decoder.operand(s, 0));
        long mask = Lanes.below(decoder.type(s.type).bits());
        Operation difference =
            Operation.binary((a, b) -> (a - b) / stride & mask)
                .undefinedIf(
                    (a, b, c) -> Pointers.start(a) != Pointers.start(b),
                    "the difference of pointers into two variables");
        decoder.map(s, difference, decoder.operand(s, 0), decoder.operand(s, 1));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private Value load(Value pointer) {
    Type.Pointer type = (Type.Pointer) pointer.type;
    Type target = type.target();
    if (type.storage() == StorageClass.UniformConstant) {
      if (target instanceof Type.Repeated) throw new Refusal("a load of an array of descriptors");
      return new Value(
          target, emitter.slots.repeated(pointer.slot(), target.slots()), pointer.pointee);
    }
    OptionalLong known = emitter.slots.known(pointer.slot());
    if (type.storage() == StorageClass.Input && known.isPresent()) {
      return new Value(target, consecutive(known.getAsLong(), (int) target.slots()), null);
    }
    int[] slots = emitter.slots.fresh(target.slots());
    if (!Layouts.inRegisters(type.storage())) {
      Layout layout = decoder.variables.pointee(pointer).layout();
      Access access = access(decoder, pointer, Access.Kind.READ, layout);
      emitter.emit(Transfers.load(access, pointer.slot(), layout, slots, known.isPresent()));
    } else if (known.isPresent()) {
      emitter.move(slots, consecutive(known.getAsLong(), slots.length));
    } else {
      emitter.emit(RegisterSteps.load(slots, pointer.slot(), emitter.site()));
    }
    return new Value(target, slots, null);
  }

  static void store(Decoder decoder, Value pointer, int[] slots) {
    Emitter emitter = decoder.emitter;
    OptionalLong known = emitter.slots.known(pointer.slot());
    if (!Layouts.inRegisters(((Type.Pointer) pointer.type).storage())) {
      Layout layout = decoder.variables.pointee(pointer).layout();
      Access access = access(decoder, pointer, Access.Kind.WRITE, layout);
      emitter.emit(Transfers.store(access, pointer.slot(), layout, slots));
    } else if (known.isPresent()) {
      emitter.move(consecutive(known.getAsLong(), slots.length), slots);
    } else {
      emitter.emit(RegisterSteps.store(pointer.slot(), slots, emitter.site()));
    }
  }

  private static int[] consecutive(long first, int count) {
    return IntStream.range((int) first, (int) first + count).toArray();
  }

  private static Access access(Decoder decoder, Value pointer, Access.Kind kind, Layout layout) {
    int[] smallest = {Long.BYTES};
    layout.forEachLeaf(0, (offset, size) -> smallest[0] = Math.min(smallest[0], size));
    Space space = Variables.space(((Type.Pointer) pointer.type).storage());
    return decoder.variables.access(pointer, kind, space, smallest[0]);
  }

  /** Folds constant indices into offsets, and takes one step for each of the others. */
  private void chain(Statement s, Value base, int firstIndex) {
    Value.Pointee start = decoder.variables.pointee(base);
    record Pending(int from, Value index, IndexSteps.Indexed array) {}
    Layout layout = start.layout();
    StringBuilder path = new StringBuilder(start.path());
    boolean named = start.variable() != null || !start.path().isEmpty();
    int pointer = base.slot();
    long offset = 0;
    Pending pending = null;
    for (int i = firstIndex; i < s.operands(); i++) {
      if (layout instanceof Layout.Fields struct) {
        Layout.Field field = struct.fields().get((int) decoder.constant(s.operand(i)));
        offset += field.offset();
        path.append(field.label());
        layout = field.layout();
        continue;
      }
      Layout.Repeated array = (Layout.Repeated) layout;
      Value index = decoder.operand(s, i);
      long known = emitter.slots.known(index.slot()).orElse(-1);
      if (known >= 0 && known < array.length()) {
        offset += known * array.stride();
      } else {
        if (pending != null) pointer = element(pending.from(), pending.index(), pending.array(), 0);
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
      pointer = element(pending.from(), pending.index(), pending.array(), offset);
    } else if (offset != 0) {
      pointer = emitter.apply(Integers.add(Long.SIZE), pointer, emitter.constant(offset));
    }
    var pointee = new Value.Pointee(start.variable(), layout, named ? path.toString() : "");
    decoder.define(s.result, new Value(decoder.type(s.type), new int[] {pointer}, pointee));
  }

  private int element(int base, Value index, IndexSteps.Indexed array, long trailing) {
    int bits = index.type.bits();
    return emitter.compute(t -> IndexSteps.element(t, base, index.slot(), bits, array, trailing));
  }

  private Value advanced(Statement s) {
    Value base = decoder.operand(s, 0);
    Value count = decoder.operand(s, 1);
    if (emitter.slots.known(count.slot()).orElse(-1) == 0) return base;
    Type.Pointer type = (Type.Pointer) base.type;
    if (Layouts.inRegisters(type.storage())) {
      throw new Refusal(s.name() + " in the storage class " + type.storage());
    }
    boolean block = type.target() instanceof Type.Struct struct && struct.isBlock();
    if (block) throw new Refusal(s.name() + " between descriptors");
    long stride = decoder.variables.stride(base);
    int bits = count.type.bits();
    int moved =
        emitter.compute(
            t -> IndexSteps.advance(t, base.slot(), count.slot(), bits, stride, emitter.site()));
    return new Value(base.type, new int[] {moved}, base.pointee);
  }

  private void arrayLength(Statement s) {
    Value block = decoder.operand(s, 0);
    Layout.Fields struct = (Layout.Fields) decoder.variables.pointee(block).layout();
    Layout.Field field = struct.fields().get(s.operand(1));
    var array =
        new IndexSteps.Indexed(
            "", field.offset(), (Layout.Repeated) field.layout(), emitter.site());
    decoder.define(s, emitter.compute(t -> IndexSteps.arrayLength(t, block.slot(), array)));
  }
}
