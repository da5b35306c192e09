package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.view.View.OpArrayLength;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.ReachableCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which rewrites of one program a dispatch's arguments call for. Not thread-safe. */
public final class ArgumentRewrites {
  /**
   * Dispatches with equal needs can share a pipeline.
   *
   * @param lengths by the result of each OpArrayLength that would be wrong
   * @param aliased the variables that share memory which the kernel writes
   */
  public record Needs(Map<Id, CorrectArrayLengths.Correction> lengths, Set<Id> aliased) {
    public static final Needs NONE = new Needs(Map.of(), Set.of());
  }

  /** An OpArrayLength, the variables that it may measure, and where their array lies. */
  private record LengthQuery(Id result, Set<Id> variables, long offset, long stride) {
    long lengthIn(long bytes) {
      return Math.max(0, bytes - offset) / stride;
    }
  }

  private final PipelineRequest request;
  private final List<Binding> bindings;
  private final boolean exactRanges;
  private final boolean mayOverlap;

  /** Found on first use: most programs never meet a range that is mismeasured. */
  private @Nullable List<LengthQuery> queries;

  public ArgumentRewrites(PipelineRequest request, DeviceTraits traits) {
    this.request = request;
    bindings = request.entry().bindings();
    exactRanges = traits.exactRanges();
    SpirvModule module = request.module();
    mayOverlap = RequestGuarantees.isOurs(module) && !OverlapRule.isRequiredBy(module);
  }

  /**
   * {@code bound} follows the entry point's bindings.
   *
   * @throws DeviceException if a length would be wrong, and cannot be corrected
   */
  public Needs needsOf(List<Command.Bound> bound) {
    Map<Id, CorrectArrayLengths.Correction> lengths = new HashMap<>();
    Set<Id> aliased = new HashSet<>();
    for (int i = 0; i < bound.size(); i++) {
      Binding binding = bindings.get(i);
      for (Descriptor descriptor : bound.get(i).descriptors()) {
        if (descriptor instanceof Descriptor.Range range) correct(binding, range.bytes(), lengths);
      }
      for (int j = 0; mayOverlap && j < i; j++) {
        if (!clash(binding, bound.get(i), bindings.get(j), bound.get(j))) continue;
        aliased.addAll(binding.variables());
        aliased.addAll(bindings.get(j).variables());
      }
    }
    return lengths.isEmpty() && aliased.isEmpty() ? Needs.NONE : new Needs(lengths, aliased);
  }

  /** {@code module} is the request's, or a rewrite of it. */
  public SpirvModule apply(SpirvModule module, Needs needs) {
    SpirvModule measured =
        needs.lengths.isEmpty() ? module : CorrectArrayLengths.apply(module, needs.lengths);
    return needs.aliased.isEmpty() ? measured : MarkAliased.apply(measured, needs.aliased);
  }

  private void correct(Binding binding, long bytes, Map<Id, CorrectArrayLengths.Correction> found) {
    long bound = Math.max(1, bytes);
    long seen = exactRanges ? bound : (bound + 3) & -4L;
    boolean vast = seen > Integer.MAX_VALUE;
    if (seen == bytes && !vast) return;
    for (LengthQuery query : queries()) {
      if (Collections.disjoint(query.variables, binding.variables())) continue;
      long length = query.lengthIn(bytes);
      if (!vast && query.lengthIn(seen) == length) continue;
      if (binding.count() != 1 || query.variables.size() > 1) throw mismeasured(binding, bytes);
      found.put(
          query.result,
          vast || bytes == 0
              ? new CorrectArrayLengths.Known(length)
              : new CorrectArrayLengths.Residue((int) length & 3));
    }
  }

  private DeviceException mismeasured(Binding binding, long bytes) {
    return new DeviceException(
        Reason.UNSUPPORTED,
        ("%s takes the length of %s, which it chooses among several buffers, and the driver may"
                + " mismeasure one of %d bytes: give each a multiple of 4 bytes, from 4 to under 2 GiB")
            .formatted(request.name(), binding.label(), bytes));
  }

  private List<LengthQuery> queries() {
    if (queries != null) return queries;
    ReachableCode code = new ReachableCode(request.module(), request.entry().function());
    Declarations declarations = code.declarations();
    List<LengthQuery> found = new ArrayList<>();
    for (Instruction at : code.instructions()) {
      if (at.op() != Op.ArrayLength) continue;
      OpArrayLength query = new OpArrayLength(at);
      OpTypeStruct block = new OpTypeStruct(declarations.pointee(query.structure()));
      found.add(
          new LengthQuery(
              query.result(),
              code.variablesOf(query.structure()),
              declarations.offset(block.result(), query.arrayMember()),
              declarations.stride(block.memberTypes().get(query.arrayMember()))));
    }
    queries = found;
    return found;
  }

  private static boolean clash(Binding a, Command.Bound boundA, Binding b, Command.Bound boundB) {
    if (!isStorage(a) || !isStorage(b) || !(a.used().writes() || b.used().writes())) return false;
    Descriptor.Range one = boundA.descriptors().getFirst().footprint().orElseThrow();
    return one.overlaps(boundB.descriptors().getFirst().footprint().orElseThrow());
  }

  /** The compiler makes no arrays of descriptors. */
  private static boolean isStorage(Binding binding) {
    Binding.Kind kind = binding.kind();
    return (kind == Binding.Kind.STORAGE_BUFFER || kind == Binding.Kind.STORAGE_IMAGE)
        && binding.count() == 1
        && binding.used() != Access.NONE;
  }
}
