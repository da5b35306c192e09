package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.abi.PackedArrays;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpVariable;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Turns the workgroup arrays in whose words a kernel packs bytes or shorts into arrays of those, on
 * a device that has such integers. A store is then one plain store in place of two atomics, and the
 * checker sees a race on one element as such.
 */
public final class UnpackSharedArrays {
  /** A load or a store of one element, with the offset of its bits in their word. */
  private record Access(
      Instruction atomic, OpAccessChain word, Id offset, int bits, Instruction field) {}

  private final SpirvModule module;
  private final Declarations declarations;
  private final Map<Id, List<Instruction>> users = new HashMap<>();

  private UnpackSharedArrays(SpirvModule module) {
    this.module = module;
    declarations = new Declarations(module);
    for (Instruction at : module.section(Section.FUNCTIONS)) {
      if (at.op() == Op.ExtInst
          && declarations.declaredType(at.result().orElseThrow()).op() == Op.TypeVoid) {
        continue;
      }
      for (Operand operand : at.operands()) {
        if (operand instanceof Id id) {
          users.computeIfAbsent(id, unused -> new ArrayList<>()).add(at);
        }
      }
    }
  }

  public static SpirvModule apply(SpirvModule module, Set<DeviceFeature> features) {
    return PackedArrays.areIn(module) ? new UnpackSharedArrays(module).rewrite(features) : module;
  }

  private SpirvModule rewrite(Set<DeviceFeature> features) {
    ModuleEditor editor = module.edit();
    for (Instruction at : module.instructions()) {
      if (!(View.of(at) instanceof OpVariable variable && variable.is(StorageClass.Workgroup))) {
        continue;
      }
      List<Access> accesses = accessesOf(variable.result());
      if (accesses.stream().noneMatch(access -> access.atomic.op() == Op.AtomicOr)) continue;
      int bits = accesses.getFirst().bits;
      if (features.contains(
          bits == Byte.SIZE ? DeviceFeature.SHADER_INT8 : DeviceFeature.SHADER_INT16)) {
        unpack(editor, variable, bits, accesses);
      }
    }
    return editor.build();
  }

  /** Empty if the variable is used in any other way, as by an array of ints. */
  private List<Access> accessesOf(Id variable) {
    List<Access> accesses = new ArrayList<>();
    for (Instruction chain : usersOf(variable)) {
      if (!(View.of(chain) instanceof OpAccessChain word)) return List.of();
      for (Instruction atomic : usersOf(word.result())) {
        if (atomic.op() == Op.AtomicLoad) {
          for (Instruction field : usersOf(atomic.result().orElseThrow())) {
            if (field.op() != Op.BitFieldSExtract) return List.of();
            accesses.add(access(atomic, word, field));
          }
        } else if ((atomic.op() == Op.AtomicAnd || atomic.op() == Op.AtomicOr)
            && declarations.definition(fromEnd(atomic, 1)).op() == Op.BitFieldInsert) {
          accesses.add(access(atomic, word, declarations.definition(fromEnd(atomic, 1))));
        } else {
          return List.of();
        }
      }
    }
    return accesses;
  }

  private void unpack(ModuleEditor editor, OpVariable variable, int bits, List<Access> accesses) {
    ModuleBuilder b = editor.replacing(variable.instruction());
    b.capability(bits == Byte.SIZE ? Capability.Int8 : Capability.Int16);
    Id element = b.typeInt(bits, 1);
    Id words = new OpTypeArray(declarations.pointee(variable.result())).length();
    Id lengthType = declarations.typeOf(words);
    int perWord = Integer.SIZE / bits;
    OptionalInt fixed = declarations.literal(words);
    Id length =
        fixed.isPresent()
            ? b.constant(lengthType, (long) fixed.getAsInt() * perWord)
            : b.specConstantOp(lengthType, Op.IMul, words, b.constant(lengthType, perWord));
    Id array = b.typePointer(StorageClass.Workgroup, b.typeArray(element, length));
    b.defining(variable.result()).variable(array, StorageClass.Workgroup);
    for (Access access : accesses) {
      if (access.atomic.op() != Op.AtomicAnd) replace(editor, access, element);
    }
    for (Instruction chain : usersOf(variable.result())) {
      editor.remove(chain);
      for (Instruction atomic : usersOf(chain.result().orElseThrow())) editor.remove(atomic);
    }
  }

  private void replace(ModuleEditor editor, Access access, Id element) {
    ModuleBuilder b = editor.before(access.atomic);
    Id integer = declarations.typeOf(access.offset);
    Id pointer =
        b.accessChain(
            b.typePointer(StorageClass.Workgroup, element),
            access.word.base(),
            position(b, access, integer));
    if (access.atomic.op() == Op.AtomicOr) {
      b.store(pointer, b.sConvert(element, fromEnd(access.field, 3)));
    } else {
      Id loaded = b.load(element, pointer);
      editor
          .replacing(access.field)
          .defining(access.field.result().orElseThrow())
          .sConvert(integer, loaded);
    }
  }

  /** The word's index is the element's, shifted, unless the compiler has folded that. */
  private Id position(ModuleBuilder b, Access access, Id integer) {
    Id word = access.word.indexes().getFirst();
    Instruction shift = declarations.definition(word);
    if (shift.op() == Op.ShiftRightArithmetic) return fromEnd(shift, 2);
    Id first = b.iMul(integer, word, b.constant(integer, Integer.SIZE / access.bits));
    return b.iAdd(integer, first, b.sDiv(integer, access.offset, b.constant(integer, access.bits)));
  }

  /** Both instructions on bit fields end in an offset and a count. */
  private Access access(Instruction atomic, OpAccessChain word, Instruction field) {
    return new Access(
        atomic,
        word,
        fromEnd(field, 2),
        declarations.literal(fromEnd(field, 1)).orElseThrow(),
        field);
  }

  private static Id fromEnd(Instruction instruction, int place) {
    return (Id) instruction.operands().reversed().get(place - 1);
  }

  private List<Instruction> usersOf(Id id) {
    return users.getOrDefault(id, List.of());
  }
}
