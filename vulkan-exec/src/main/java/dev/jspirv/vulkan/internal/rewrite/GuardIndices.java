package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpArrayLength;
import dev.jspirv.spirv.view.View.OpCapability;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypeMatrix;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.spirv.view.View.OpTypeVector;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns an index outside a fixed-size array, or an array of descriptors, into 0. A CPU driver keeps
 * those arrays in the JVM's own address space, and robust access covers buffers alone. SwiftShader
 * leaves out of that both atomics and buffers that differ from lane to lane, so their indices are
 * guarded as well.
 */
public final class GuardIndices {
  /** More storage buffers than SwiftShader binds at once. */
  private static final int MOST_LENGTHS = 256;

  /** A pointer derived from another. A copy counts as a chain with no indices. */
  private record Chain(Instruction instruction, Id result, Id base, List<Id> indexes) {}

  private final SpirvModule module;
  private final Map<Id, Integer> descriptors;
  private final Declarations declarations;
  private final boolean nonUniform;
  private final Set<Id> atomicPointers = new HashSet<>();

  /** For each pointer derived from another: the first pointer, then all the guarded indices. */
  private final Map<Id, List<Id>> paths = new HashMap<>();

  /** The index that each guarded one stands for. */
  private final Map<Id, Id> originals = new HashMap<>();

  /** Made on first use: many modules need no guard, and its classes cost a cold process 10 ms. */
  private @Nullable ModuleEditor editor;

  /** The instruction being guarded. */
  private Instruction current;

  private GuardIndices(SpirvModule module, Map<Id, Integer> descriptors) {
    this.module = module;
    this.descriptors = descriptors;
    declarations = new Declarations(module);
    current = module.instructions().getFirst();
    nonUniform =
        !descriptors.isEmpty()
            && module.section(Section.CAPABILITIES).stream()
                .anyMatch(at -> new OpCapability(at).is(Capability.ShaderNonUniform));
  }

  /** {@code descriptors} has the number bound to each variable that is an array of them. */
  public static SpirvModule apply(SpirvModule module, Map<Id, Integer> descriptors) {
    return new GuardIndices(module, descriptors).rewrite();
  }

  private SpirvModule rewrite() {
    List<Chain> chains = new ArrayList<>();
    List<OpArrayLength> queries = new ArrayList<>();
    for (Instruction at : module.instructions()) {
      switch (at.op()) {
        case AccessChain, InBoundsAccessChain -> {
          OpAccessChain chain = new OpAccessChain(at);
          chains.add(new Chain(at, chain.result(), chain.base(), chain.indexes()));
        }
        case CopyObject -> {
          OpCopyObject copy = new OpCopyObject(at);
          if (declarations.definition(copy.resultType()).op() == Op.TypePointer) {
            chains.add(new Chain(at, copy.result(), copy.operand(), List.of()));
          }
        }
        case ArrayLength -> queries.add(new OpArrayLength(at));
        default -> {
          // By name first, so that a cold process loads no view that it does not need.
          if (at.op().name().startsWith("Atomic") && View.of(at) instanceof View.Atomic atomic) {
            atomicPointers.add(atomic.pointer());
          }
        }
      }
    }
    // Backwards, so that a chain is known to be an atomic's before its base is met.
    for (Chain chain : chains.reversed()) {
      if (atomicPointers.contains(chain.result)) atomicPointers.add(chain.base);
    }
    for (Chain chain : chains) guard(chain);
    for (OpArrayLength query : queries) guard(query);
    return editor == null ? module : editor.build();
  }

  private void guard(Chain chain) {
    current = chain.instruction;
    List<Id> path = new ArrayList<>(paths.getOrDefault(chain.base, List.of(chain.base)));
    int inherited = path.size();
    boolean exposed = atomicPointers.contains(chain.result) || !isInBuffer(chain.base);
    Instruction type = declarations.pointee(chain.base);
    for (Id index : chain.indexes) {
      if (path.size() > inherited) {
        type = declarations.part(type, declarations.literal(original(path.getLast())).orElse(0));
      }
      Id safe = within(type, index, path, exposed || diverges(path));
      path.add(safe);
      // SwiftShader looks for this on the index, which is now another.
      if (path.size() == 2 && !safe.equals(index) && diverges(path)) {
        code().decorate(safe, Decoration.NonUniform);
      }
    }
    paths.put(chain.result, path);
    List<Id> operands = new ArrayList<>(path.subList(inherited, path.size()));
    if (operands.equals(chain.indexes)) return;
    operands.addFirst(chain.base);
    replace(chain.instruction)
        .emitValue(chain.instruction.op(), declarations.typeOf(chain.result), operands);
  }

  private void guard(OpArrayLength query) {
    List<Id> path = paths.getOrDefault(query.structure(), List.of());
    if (!diverges(path)) return;
    current = query.instruction();
    length(path, query.arrayMember())
        .ifPresent(length -> replace(query.instruction()).copyObject(query.resultType(), length));
  }

  private ModuleBuilder replace(Instruction old) {
    return editor().replacing(old).defining(old.result().orElseThrow());
  }

  /** Writes just before the instruction being guarded. */
  private ModuleBuilder code() {
    return editor().before(current);
  }

  private ModuleEditor editor() {
    if (editor == null) editor = module.edit();
    return editor;
  }

  private boolean isInBuffer(Id pointer) {
    OpTypePointer type = declarations.pointerType(pointer);
    return type.is(StorageClass.StorageBuffer)
        || type.is(StorageClass.Uniform)
        || type.is(StorageClass.PhysicalStorageBuffer);
  }

  /** The index to use in a composite. It is {@code exposed} if robust access does not cover it. */
  private Id within(Instruction type, Id index, List<Id> path, boolean exposed) {
    boolean first = path.size() == 1;
    return switch (type.op()) {
      case TypeArray ->
          exposed || first ? withinArray(index, new OpTypeArray(type).length()) : index;
      case TypeVector -> exposed ? below(index, new OpTypeVector(type).componentCount()) : index;
      case TypeMatrix -> exposed ? below(index, new OpTypeMatrix(type).columnCount()) : index;
      case TypeCooperativeMatrixKHR -> {
        ModuleBuilder b = code();
        Id length = b.cooperativeMatrixLengthKHR(b.typeInt(32, 0), type.result().orElseThrow());
        yield guarded(
            index,
            index,
            widthOf(index) == 32 ? length : b.sConvert(declarations.typeOf(index), length));
      }
      case TypeRuntimeArray -> {
        if (first) yield withinDescriptors(index, path.getFirst(), type);
        yield exposed ? withinBuffer(index, path) : index;
      }
      default -> index;
    };
  }

  private Id withinDescriptors(Id index, Id pointer, Instruction array) {
    Integer count = descriptors.get(pointer);
    if (count != null) return below(index, count);
    boolean indirect =
        declarations.definition(pointer).op() != Op.Variable
            && descriptors.keySet().stream().map(declarations::pointee).anyMatch(array::equals);
    if (indirect) {
      throw new DeviceException(
          Reason.UNSUPPORTED,
          "on a CPU driver, an array of descriptors with no length cannot be passed to a function"
              + " or selected: index its variable, or give it a length");
    }
    return index;
  }

  /** Whether the lanes of a subgroup may be in different buffers. */
  private boolean diverges(List<Id> path) {
    return nonUniform
        && path.size() > 1
        && descriptors.containsKey(path.getFirst())
        && declarations.literal(original(path.get(1))).isEmpty();
  }

  /** The length of a member of the block that {@code path} leads to, unless it cannot be had. */
  private Optional<Id> length(List<Id> path, int member) {
    ModuleBuilder b = code();
    Id root = path.getFirst();
    Id uint = b.typeInt(32, 0);
    if (path.size() == 1) return Optional.of(b.arrayLength(uint, root, member));
    Id block = declarations.part(declarations.pointee(root), 0).result().orElseThrow();
    Id toBlock = b.typePointer(declarations.pointerType(root).storageClass(), block);
    UnaryOperator<Id> lengthAt =
        which -> b.arrayLength(uint, b.accessChain(toBlock, root, which), member);
    Id chosen = path.get(1);
    if (!diverges(path)) return Optional.of(lengthAt.apply(chosen));
    // SwiftShader crashes if asked for the length through such a pointer, so each is asked in turn.
    int count = descriptors.getOrDefault(root, 0);
    if (count > MOST_LENGTHS) return Optional.empty();
    Id indexType = declarations.typeOf(original(chosen));
    Id length = b.constant(uint, 0);
    for (int i = 0; i < count; i++) {
      Id picked = b.iEqual(b.typeBool(), chosen, b.constant(indexType, i));
      length = b.select(uint, picked, lengthAt.apply(b.constant(uint, i)), length);
    }
    return Optional.of(length);
  }

  /** {@code path} leads to the run-time array at the end of a block. */
  private Id withinBuffer(Id index, List<Id> path) {
    if (declarations.pointerType(path.getFirst()).is(StorageClass.PhysicalStorageBuffer)) {
      return index;
    }
    int member = declarations.literal(path.getLast()).orElse(0);
    Optional<Id> length = length(path.subList(0, path.size() - 1), member);
    if (length.isEmpty()) return index;
    ModuleBuilder b = code();
    int width = widthOf(index);
    if (width < 32) return guarded(index, b.sConvert(b.typeInt(32, 0), index), length.get());
    if (width == 32) return guarded(index, index, length.get());
    return guarded(index, index, b.sConvert(declarations.typeOf(index), length.get()));
  }

  private Id withinArray(Id index, Id length) {
    OptionalInt known = declarations.literal(length);
    if (known.isPresent()) return below(index, known.getAsInt());
    boolean alike = widthOf(length) == widthOf(index);
    return guarded(
        index, index, alike ? length : code().sConvert(declarations.typeOf(index), length));
  }

  private Id below(Id index, int count) {
    int width = widthOf(index);
    OptionalInt known = width <= 32 ? declarations.literal(index) : OptionalInt.empty();
    if (known.isPresent() && Integer.compareUnsigned(known.getAsInt(), count) < 0) return index;
    // A narrow index is signed, so a count above its range bars the negative ones alone.
    long bound = Integer.toUnsignedLong(count);
    if (width < 32) bound = Math.min(bound, 1L << (width - 1));
    return guarded(index, index, code().constant(declarations.typeOf(index), bound));
  }

  /** The index if {@code compared}, which is the index at the bound's width, is below it. */
  private Id guarded(Id index, Id compared, Id bound) {
    ModuleBuilder b = code();
    Id type = declarations.typeOf(index);
    Id inside = b.uLessThan(b.typeBool(), compared, bound);
    Id safe = b.select(type, inside, index, b.constant(type, 0));
    originals.put(safe, index);
    return safe;
  }

  private Id original(Id index) {
    return originals.getOrDefault(index, index);
  }

  private int widthOf(Id integer) {
    return declarations.width(declarations.typeOf(integer));
  }
}
