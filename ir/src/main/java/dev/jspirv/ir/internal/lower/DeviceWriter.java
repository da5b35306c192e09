package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.AtomicAccess;
import dev.jspirv.ir.internal.tree.Barrier;
import dev.jspirv.ir.internal.tree.Collective;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.MemorySemantics;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Lowers atomics, barriers, subgroup operations and images. */
final class DeviceWriter {
  private static final Set<Memory> ALL_MEMORY = Set.of(Memory.values());

  private final FunctionWriter function;
  private final ModuleWriter module;
  private final ModuleBuilder out;
  private final Needs needs;

  DeviceWriter(FunctionWriter function) {
    this.function = function;
    module = function.module;
    out = module.out;
    needs = module.needs;
  }

  Id atomic(Node node) {
    AtomicAccess access = node.detail(AtomicAccess.class);
    Type.Scalar type = (Type.Scalar) node.type();
    List<Id> operands =
        new ArrayList<>(
            List.of(
                atomicPointer(node, type),
                scope(access.scope()),
                semantics(access.ordering(), ALL_MEMORY)));
    if (access.action() == AtomicAccess.Action.COMPARE_EXCHANGE) {
      boolean acquires =
          access.ordering() == Ordering.ACQUIRE || access.ordering() == Ordering.ACQUIRE_RELEASE;
      operands.add(semantics(acquires ? Ordering.ACQUIRE : Ordering.RELAXED, ALL_MEMORY));
    }
    // SPIR-V takes the replacement before the expected value.
    for (int i = node.args.length - 1; i >= node.span; i--) operands.add(function.id(node.args[i]));
    return out.emitValue(Opcodes.atomic(access.action(), type), function.type(node), operands);
  }

  void atomicStore(Node node) {
    AtomicAccess access = node.detail(AtomicAccess.class);
    out.atomicStore(
        atomicPointer(node, (Type.Scalar) node.last().type()),
        scope(access.scope()),
        semantics(access.ordering(), ALL_MEMORY),
        function.id(node.last()));
  }

  private Id atomicPointer(Node node, Type.Scalar type) {
    AtomicAccess access = node.detail(AtomicAccess.class);
    Address address = function.memory.accessed(node, access.usage());
    if (type.isFloat() || type.bits() == 64) {
      boolean floatAdd = type.isFloat() && access.action() == AtomicAccess.Action.ADD;
      if (floatAdd) {
        needs.capability(
            type == Type.F32 ? Capability.AtomicFloat32AddEXT : Capability.AtomicFloat64AddEXT);
      }
      if (type.isInteger()) needs.capability(Capability.Int64Atomics);
      String memory =
          address.root().storage() == Storage.WORKGROUP ? "SHADER_SHARED_" : "SHADER_BUFFER_";
      needs.feature(
          DeviceFeature.valueOf(
              memory
                  + (type.isFloat() ? "FLOAT" : "INT")
                  + type.bits()
                  + (floatAdd ? "_ATOMIC_ADD" : "_ATOMICS")));
    }
    return function.memory.pointer(address);
  }

  void barrier(Barrier barrier) {
    Id scope = scope(barrier.scope());
    Id semantics = semantics(barrier.ordering(), barrier.memory());
    if (barrier.waits()) out.controlBarrier(scope, scope, semantics);
    else out.memoryBarrier(scope, semantics);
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

  Id subgroup(Node node) {
    Collective collective = node.detail(Collective.class);
    Type.Scalar component =
        node.args.length == 0 ? Type.BOOL : Types.component(node.args[0].type());
    List<Operand> operands = new ArrayList<>(List.of(scope(Scope.SUBGROUP)));
    switch (collective.action()) {
      case REDUCE, BALLOT_COUNT -> operands.add(Operand.of(GroupOperation.Reduce));
      case INCLUSIVE_SCAN, BALLOT_INCLUSIVE_COUNT ->
          operands.add(Operand.of(GroupOperation.InclusiveScan));
      case EXCLUSIVE_SCAN, BALLOT_EXCLUSIVE_COUNT ->
          operands.add(Operand.of(GroupOperation.ExclusiveScan));
      default -> {}
    }
    Collections.addAll(operands, function.ids(node.args));
    Op op =
        switch (collective.action()) {
          case ELECT -> Op.GroupNonUniformElect;
          case ALL -> Op.GroupNonUniformAll;
          case ANY -> Op.GroupNonUniformAny;
          case ALL_EQUAL -> Op.GroupNonUniformAllEqual;
          case BALLOT -> Op.GroupNonUniformBallot;
          case BALLOT_COUNT, BALLOT_INCLUSIVE_COUNT, BALLOT_EXCLUSIVE_COUNT ->
              Op.GroupNonUniformBallotBitCount;
          case BALLOT_LSB -> Op.GroupNonUniformBallotFindLSB;
          case BALLOT_MSB -> Op.GroupNonUniformBallotFindMSB;
          case BALLOT_BIT -> Op.GroupNonUniformBallotBitExtract;
          case BROADCAST -> Op.GroupNonUniformBroadcast;
          case BROADCAST_FIRST -> Op.GroupNonUniformBroadcastFirst;
          case SHUFFLE -> Op.GroupNonUniformShuffle;
          case SHUFFLE_XOR -> Op.GroupNonUniformShuffleXor;
          case SHUFFLE_UP -> Op.GroupNonUniformShuffleUp;
          case SHUFFLE_DOWN -> Op.GroupNonUniformShuffleDown;
          case REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN ->
              Opcodes.group(collective.operation(), component);
        };
    // Arithmetic is the first of the capabilities that allow a reduction or scan.
    needs.capability(op.capabilities().getFirst());
    if (component.bits() != 32 && component != Type.F64) {
      needs.feature(DeviceFeature.SHADER_SUBGROUP_EXTENDED_TYPES);
    }
    return out.emitValue(op, function.type(node), operands);
  }

  Id image(Node node) {
    Id type = function.type(node);
    Type handle = node.args[0].type();
    Id image =
        function.memory.load(
            function.memory.accessed(node, node.kind == Kind.IMAGE_SIZE ? 0 : Node.READ));
    if (node.kind == Kind.IMAGE_SAMPLE) {
      if (handle instanceof Type.SampledImage sampled) {
        Id sampler = function.memory.load(function.memory.address(node.args, 1, 2));
        image =
            out.sampledImage(
                module.types.id(new Type.CombinedImageSampler(sampled)), image, sampler);
      }
      return out.imageSampleExplicitLod(
          type,
          image,
          function.id(node.args[node.args.length - 2]),
          Set.of(ImageOperands.Lod),
          function.id(node.last()));
    }
    if (handle instanceof Type.CombinedImageSampler both) {
      image = out.image(module.types.id(both.image()), image);
    }
    if (node.kind == Kind.IMAGE_READ) return out.imageRead(type, image, function.id(node.args[1]));
    if (node.kind == Kind.IMAGE_FETCH) {
      return out.imageFetch(
          type,
          image,
          function.id(node.args[1]),
          Set.of(ImageOperands.Lod),
          function.id(node.args[2]));
    }
    needs.capability(Capability.ImageQuery);
    return handle instanceof Type.StorageImage
        ? out.imageQuerySize(type, image)
        : out.imageQuerySizeLod(type, image, module.constants.filled(Type.I32, 0));
  }

  void imageWrite(Node node) {
    out.imageWrite(
        function.memory.load(function.memory.accessed(node, Node.WRITE)),
        function.id(node.args[1]),
        function.id(node.args[2]));
  }
}
