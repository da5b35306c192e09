package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Uniformity;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lowers the choice of one of an array of descriptors, and pointers to texels. Each becomes a root
 * of its own. Vulkan wants NonUniform on everything between a choice that may differ and the
 * access.
 */
final class DescriptorWriter {
  private static final int DEEPEST_INDEX = 8;

  private final FunctionWriter function;
  private final ModuleBuilder out;
  private final TypeTable types;
  private final Set<Id> differing = new HashSet<>();

  DescriptorWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
    types = function.types;
  }

  AccessChain select(Node array, Node index) {
    GlobalTable globals = function.module.globals;
    RootVariable all = globals.root(array);
    Id one =
        out.accessChain(
            types.pointer(all.storage(), globals.descriptorType(array)),
            all.id(),
            position(array, index));
    RequirementLog needs = function.module.needs;
    String kind =
        all.storage() == Storage.STORAGE_BUFFER
            ? "StorageBuffer"
            : array.type() instanceof Type.StorageImage ? "StorageImage" : "SampledImage";
    if (!isUniform(index, DEEPEST_INDEX)) {
      needs.capability(Capability.ShaderNonUniform);
      needs.capability(Capability.valueOf(kind + "ArrayNonUniformIndexing"));
      mark(one);
    } else if (!index.isConstant()) {
      needs.capability(Capability.valueOf(kind + "ArrayDynamicIndexing"));
    }
    return AccessChain.of(all.at(one, array.type()));
  }

  private Id position(Node array, Node index) {
    int count = array.payload(Payload.Descriptors.class).count();
    boolean inRange =
        index.isConstant() && index.bits() >= 0 && (count == 0 || index.bits() < count);
    return inRange ? function.id(index) : function.memory.runTimeIndex(index);
  }

  AccessChain texel(AccessChain image, Node coordinates) {
    Type component = ((Type.StorageImage) image.type()).component();
    Id pointer = function.memory.pointer(image);
    Id type = out.typePointer(StorageClass.Image, types.id(component));
    Id texel =
        out.imageTexelPointer(
            type, pointer, function.id(coordinates), function.module.constants.u32(0));
    return AccessChain.of(image.root().at(derived(texel, pointer), component));
  }

  /** Gives back {@code result}, which is marked if what it was made from is. */
  Id derived(Id result, Id from) {
    if (!differing.isEmpty() && differing.contains(from)) mark(result);
    return result;
  }

  private void mark(Id id) {
    differing.add(id);
    out.decorate(id, Decoration.NonUniform);
  }

  /** Whether an expression is plainly the same in all invocations that Vulkan runs as one group. */
  private static boolean isUniform(Node value, int depth) {
    if (value.isConstant() || value.operator == Operator.SPEC_CONSTANT) return true;
    if (value.operator == Operator.GLOBAL) {
      return value.storage() == Storage.PUSH_CONSTANT
          || value.storage() == Storage.UNIFORM
          || (value.payload instanceof Payload.Input input
              && input.builtIn() == BuiltIn.WORKGROUP_ID);
    }
    boolean follows =
        value.operator == Operator.LOAD
            || (value.operator.isPure()
                && value.args.length > 0
                && value.operator.uniformity() == Uniformity.FOLLOWS_OPERANDS);
    return follows && depth > 0 && Stream.of(value.args).allMatch(arg -> isUniform(arg, depth - 1));
  }
}
