package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.internal.table.Encoding;
import dev.jspirv.ir.internal.table.Need;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.MemorySemantics;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers what involves other invocations: atomics, barriers and subgroup operations. */
final class CollectiveWriter {
  private static final Set<Memory> ALL_MEMORY = Set.of(Memory.values());

  private final FunctionWriter function;
  private final ModuleWriter module;
  private final ModuleBuilder out;
  private final RequirementLog needs;

  CollectiveWriter(FunctionWriter function) {
    this.function = function;
    module = function.module;
    out = module.out;
    needs = module.needs;
  }

  /** Returns the result, if there is one. */
  @Nullable Id atomic(Node node, Encoding.Atomic encoding) {
    Payload.MemoryOrder order = node.payload(Payload.MemoryOrder.class);
    AccessChain address = function.memory.accessed(node);
    // The type's capability is declared before the scope's.
    needs.of(node, address.root().storage());
    List<Operand> operands = new ArrayList<>();
    operands.add(function.memory.pointer(address));
    operands.add(scope(order.scope()));
    operands.add(semantics(order.ordering(), ALL_MEMORY));
    if (node.operator == Operator.ATOMIC_COMPARE_EXCHANGE) {
      boolean acquires =
          order.ordering() == Ordering.ACQUIRE || order.ordering() == Ordering.ACQUIRE_RELEASE;
      operands.add(semantics(acquires ? Ordering.ACQUIRE : Ordering.RELAXED, ALL_MEMORY));
    }
    // SPIR-V takes the replacement before the expected value.
    for (int i = node.args.length - 1; i >= node.pathLength(); i--) {
      operands.add(function.id(node.args[i]));
    }

    Id result =
        function.emit(
            encoding.opcode().pick(address.type()),
            node.result == null ? null : function.type(node),
            operands);
    if (result != null
        && node.operator.need() instanceof Need.OfAtomicOnBits
        && Types.component(node.type()).isFloat()) {
      module.atomicsOnBits.add(result);
    }
    return result;
  }

  void barrier(Node node) {
    Payload.Barrier barrier = node.payload(Payload.Barrier.class);
    Id scope = scope(barrier.scope());
    Id semantics = semantics(barrier.ordering(), barrier.memory());
    if (node.operator == Operator.MEMORY_BARRIER) out.memoryBarrier(scope, semantics);
    else out.controlBarrier(scope, scope, semantics);
  }

  private Id scope(Scope scope) {
    if (scope == Scope.SUBGROUP) needs.capability(Capability.GroupNonUniform);
    return module.constants.u32(
        switch (scope) {
          case DEVICE -> dev.jspirv.spirv.grammar.Scope.Device.value();
          case WORKGROUP -> dev.jspirv.spirv.grammar.Scope.Workgroup.value();
          case SUBGROUP -> dev.jspirv.spirv.grammar.Scope.Subgroup.value();
        });
  }

  private Id semantics(Ordering ordering, Set<Memory> memory) {
    if (ordering == Ordering.RELAXED) return module.constants.u32(0);
    module.globals.ordered.addAll(memory);
    MemorySemantics order =
        ordering == Ordering.ACQUIRE
            ? MemorySemantics.Acquire
            : ordering == Ordering.RELEASE
                ? MemorySemantics.Release
                : MemorySemantics.AcquireRelease;
    int bits = order.value();
    if (memory.contains(Memory.BUFFER)) bits |= MemorySemantics.UniformMemory.value();
    if (memory.contains(Memory.WORKGROUP)) bits |= MemorySemantics.WorkgroupMemory.value();
    if (memory.contains(Memory.IMAGE)) bits |= MemorySemantics.ImageMemory.value();
    return module.constants.u32(bits);
  }

  Id reduction(Node node, Encoding.Reduction encoding) {
    Operator combiner = node.payload(Payload.Combiner.class).operator();
    return subgroup(node, combiner.subgroupOpcode(Types.component(node.type())), encoding.group());
  }

  Id subgroup(Node node, Op opcode, @Nullable GroupOperation group) {
    List<Operand> operands = new ArrayList<>(List.of(scope(Scope.SUBGROUP)));
    if (group != null) operands.add(Operand.of(group));
    Collections.addAll(operands, function.ids(node.args));
    return out.emitValue(opcode, function.type(node), operands);
  }
}
