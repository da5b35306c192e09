package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Encoding;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ids of constants and specialization constants. */
final class ConstantTable {
  private final ModuleBuilder out;
  private final TypeTable types;
  private final Map<Node, Id> known = new HashMap<>();

  /** The u32 behind each specialization constant that gives a workgroup size. */
  private final Map<Node, Id> extents = new HashMap<>();

  /** Nearly every access chain asks for one of these. */
  private final @Nullable Id[] smallIndices = new Id[8];

  ConstantTable(ModuleBuilder out, TypeTable types) {
    this.out = out;
    this.types = types;
  }

  Id u32(long value) {
    if (value < 0 || value >= smallIndices.length) {
      return out.constantBits(types.id(Type.U32), value);
    }
    Id id = smallIndices[(int) value];
    if (id == null) {
      id = out.constantBits(types.id(Type.U32), value);
      smallIndices[(int) value] = id;
    }
    return id;
  }

  Id id(Node constant) {
    if (constant.isScalarConstant()) return scalar((Type.Scalar) constant.type(), constant.bits());
    Id id = known.get(constant);
    if (id != null) return id;
    types.computeWith(constant.type());
    Id[] parts = new Id[constant.args.length];
    for (int i = 0; i < parts.length; i++) parts[i] = id(constant.args[i]);
    Id type = types.id(constant.type());
    id = parts.length == 0 ? out.constantNull(type) : out.constantComposite(type, parts);
    known.put(constant, id);
    return id;
  }

  /** A scalar, or a vector filled with it. */
  Id filled(Type type, long bits) {
    return id(ConstantNodes.filled(type, ConstantNodes.scalar(Types.component(type), bits)));
  }

  /** One extent of a workgroup, as a u32. */
  Id extent(Node extent) {
    return extent.isConstant() ? u32(extent.bits()) : Objects.requireNonNull(extents.get(extent));
  }

  void specialize(Node node, boolean isExtent) {
    Payload.Specialization spec = node.payload(Payload.Specialization.class);
    Type.Scalar type = (Type.Scalar) node.type();
    types.computeWith(type);
    if (spec instanceof Payload.Derived derived) {
      Encoding.Core encoding = (Encoding.Core) derived.operator().encoding();
      known.put(
          node,
          out.specConstantOp(
              types.id(type), encoding.opcode().pick(type), id(node.args[0]), id(node.args[1])));
      return;
    }
    // Drivers insist that the WorkgroupSize built-in is made of u32 specialization constants.
    Id declared = types.id(isExtent ? Type.U32 : type);
    long bits = spec.byDefault().bits();
    Id id;
    if (type == Type.BOOL) {
      id = bits != 0 ? out.specConstantTrue(declared) : out.specConstantFalse(declared);
    } else id = out.specConstantBits(declared, bits);
    if (spec instanceof Payload.Settable settable) {
      out.decorate(id, Decoration.SpecId, settable.id());
      if (Types.isInteger32(type)) types.sizes.put(settable.id(), id);
    }
    out.name(id, String.valueOf(node.name));
    if (isExtent) extents.put(node, id);
    known.put(
        node,
        isExtent && type == Type.I32
            ? out.specConstantOp(types.id(type), Op.IAdd, id, u32(0))
            : id);
  }

  private Id scalar(Type.Scalar type, long bits) {
    if (type == Type.BOOL) {
      return bits != 0 ? out.constantTrue(types.id(type)) : out.constantFalse(types.id(type));
    }
    types.computeWith(type);
    return out.constantBits(types.id(type), bits);
  }
}
