package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCopyMemory;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.OpExtInst;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpPtrAccessChain;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.TypeSizes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Looks up each access through a physical pointer in a table of the open buffers. To a CPU driver
 * such a pointer is a plain address in the JVM's process.
 */
public final class GuardAddresses {
  /** An instruction that reads or writes through a physical pointer. */
  private record Access(Instruction instruction, Id pointer) {}

  private GuardAddresses() {}

  /** {@code table} is the address of a table laid out as {@link AddressTableLayout} says. */
  public static SpirvModule apply(SpirvModule module, Map<Integer, Long> constants, long table) {
    Declarations declarations = new Declarations(module);
    List<Access> accesses = new ArrayList<>();
    Set<Id> types = new HashSet<>();
    for (Instruction at : module.instructions()) {
      for (Id pointer : accessedBy(at)) {
        if (View.of(declarations.declaredType(pointer)) instanceof OpTypePointer type
            && type.is(StorageClass.PhysicalStorageBuffer)) {
          accesses.add(new Access(at, pointer));
          types.add(type.type());
        }
      }
    }
    if (accesses.isEmpty()) return module;
    Map<Id, DataType> layouts = TypeSizes.of(module, constants, types);
    ModuleEditor editor = module.edit();
    AddressLookup lookup = new AddressLookup(editor, table, hasLongs(module));
    Map<Instruction, MatrixAccess> matrices = new HashMap<>();
    MatrixAccess.allOf(module, constants).forEach(matrix -> matrices.put(matrix.at(), matrix));
    for (Access access : accesses) {
      DataType type =
          Objects.requireNonNull(layouts.get(declarations.pointerType(access.pointer).type()));
      ModuleBuilder b = editor.before(access.instruction);
      MatrixAccess matrix = matrices.get(access.instruction);
      Id bytes =
          matrix == null ? lookup.word(bytes(type)) : span(b, declarations, matrix, type.size());
      Id guarded = guarded(b, declarations, lookup, access.pointer, bytes);
      if (matrix == null) {
        editor.substitute(access.instruction, access.pointer, guarded);
      } else {
        matrix.redirect(editor, declarations, guarded, lookup.areSame(b, guarded, access.pointer));
      }
    }
    return editor.build();
  }

  /** The bytes from a cooperative matrix's first element to its end, up to nearly 4 GiB. */
  private static Id span(
      ModuleBuilder b, Declarations declarations, MatrixAccess matrix, long itemBytes) {
    Id uint = b.typeInt(Integer.SIZE, 0);
    Id stride = matrix.stride();
    if (declarations.width(declarations.typeOf(stride)) != Integer.SIZE) {
      stride = b.uConvert(uint, stride);
    }
    long factor = matrix.gaps() * itemBytes;
    long longest = (0xFFFF_FFFFL - matrix.runBytes()) / Math.max(1, factor);
    Id capped = b.extInst(uint, GlslStd450.UMin, stride, b.constant(uint, longest));
    return b.iAdd(
        uint, b.iMul(uint, capped, b.constant(uint, factor)), b.constant(uint, matrix.runBytes()));
  }

  private static boolean hasLongs(SpirvModule module) {
    return module.section(Section.CAPABILITIES).stream()
        .anyMatch(at -> new View.OpCapability(at).is(Capability.Int64));
  }

  /** The pointers through which an instruction reads or writes. */
  private static List<Id> accessedBy(Instruction at) {
    View view = View.of(at);
    if (view instanceof OpLoad load) return List.of(load.pointer());
    if (view instanceof OpStore store) return List.of(store.pointer());
    if (view instanceof View.OpCooperativeMatrixLoadKHR load) return List.of(load.pointer());
    if (view instanceof View.OpCooperativeMatrixStoreKHR store) return List.of(store.pointer());
    if (view instanceof View.Atomic atomic) return List.of(atomic.pointer());
    if (view instanceof OpCopyMemory copy) return List.of(copy.target(), copy.source());
    if (view instanceof OpExtInst call && (call.is(GlslStd450.Modf) || call.is(GlslStd450.Frexp))) {
      return List.of(call.operands().getLast());
    }
    return List.of();
  }

  /**
   * A matrix's layout travels with the chain of accesses that leads to it, and a cast would lose
   * it. So the start of the chain is moved, and the chain is followed again.
   */
  private static Id guarded(
      ModuleBuilder b, Declarations declarations, AddressLookup lookup, Id pointer, Id bytes) {
    Deque<Instruction> links = new ArrayDeque<>();
    Id start = pointer;
    Optional<Id> base = baseOf(declarations.definition(start));
    while (base.isPresent()) {
      links.push(declarations.definition(start));
      start = base.get();
      base = baseOf(declarations.definition(start));
    }
    Id moved = lookup.call(b, declarations.typeOf(start), start, pointer, bytes);
    for (Instruction link : links) {
      List<Operand> operands = new ArrayList<>(link.operands());
      operands.set(0, moved);
      moved = b.emitValue(link.op(), link.resultType().orElseThrow(), operands);
    }
    return moved;
  }

  private static Optional<Id> baseOf(Instruction pointer) {
    return switch (pointer.op()) {
      case AccessChain, InBoundsAccessChain -> Optional.of(new OpAccessChain(pointer).base());
      case PtrAccessChain -> Optional.of(new OpPtrAccessChain(pointer).base());
      case CopyObject -> Optional.of(new OpCopyObject(pointer).operand());
      default -> Optional.empty();
    };
  }

  private static int bytes(DataType type) {
    long bytes = leastBytes(type);
    if (bytes <= AddressTableLayout.SINK_BYTES / 2) return (int) bytes;
    throw new DeviceException(
        Reason.LIMIT,
        "a CPU driver cannot copy %s, of %d bytes, through a physical pointer at once"
            .formatted(type.describe(), bytes));
  }

  /** Outside its struct a matrix has no stride, and too large a guess would bar a sound access. */
  private static long leastBytes(DataType type) {
    return switch (type) {
      case DataType.Matrix matrix -> matrix.columns() * matrix.column().size();
      case DataType.Array array ->
          array.size() - array.element().size() + leastBytes(array.element());
      default -> type.size();
    };
  }
}
