package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpConstant;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import dev.jspirv.spirv.view.View.OpTypeInt;
import dev.jspirv.spirv.view.View.OpTypeMatrix;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.spirv.view.View.OpTypeRuntimeArray;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.spirv.view.View.OpTypeVector;
import java.util.OptionalInt;

/** Follows the ids of a valid module to their definitions and types. */
public final class Declarations {
  private final SpirvModule module;

  public Declarations(SpirvModule module) {
    this.module = module;
  }

  public Instruction definition(Id id) {
    return module.definition(id).orElseThrow();
  }

  public Id typeOf(Id value) {
    return definition(value).resultType().orElseThrow();
  }

  /** The instruction that declares a value's type. */
  public Instruction declaredType(Id value) {
    return definition(typeOf(value));
  }

  public OpTypePointer pointerType(Id pointer) {
    return new OpTypePointer(declaredType(pointer));
  }

  /** The instruction that declares the type of what a pointer points to. */
  public Instruction pointee(Id pointer) {
    return definition(pointerType(pointer).type());
  }

  /** The type of a struct's member, or of any element, column or component. */
  public Instruction part(Instruction composite, int member) {
    return definition(
        switch (composite.op()) {
          case TypeStruct -> new OpTypeStruct(composite).memberTypes().get(member);
          case TypeArray -> new OpTypeArray(composite).elementType();
          case TypeRuntimeArray -> new OpTypeRuntimeArray(composite).elementType();
          case TypeCooperativeMatrixKHR ->
              new View.OpTypeCooperativeMatrixKHR(composite).componentType();
          case TypeMatrix -> new OpTypeMatrix(composite).columnType();
          default -> new OpTypeVector(composite).componentType();
        });
  }

  /** The components of a vector type; 1 for a scalar type. */
  public int components(Id type) {
    Instruction declared = definition(type);
    return declared.op() == Op.TypeVector ? new OpTypeVector(declared).componentCount() : 1;
  }

  /** The component type of a vector type, or else the type itself. */
  public Id scalarOf(Id type) {
    Instruction declared = definition(type);
    return declared.op() == Op.TypeVector ? new OpTypeVector(declared).componentType() : type;
  }

  /** The width of an integer or float type. */
  public int width(Id scalar) {
    Instruction type = definition(scalar);
    return type.op() == Op.TypeInt ? new OpTypeInt(type).width() : new OpTypeFloat(type).width();
  }

  /** The low word of an OpConstant; empty for any other value. */
  public OptionalInt literal(Id value) {
    Instruction constant = definition(value);
    if (constant.op() != Op.Constant) return OptionalInt.empty();
    return OptionalInt.of((int) new OpConstant(constant).bits());
  }

  /** The offset of a struct's member. */
  public long offset(Id struct, int member) {
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (View.of(at) instanceof OpMemberDecorate note
          && note.is(Decoration.Offset)
          && note.structureType().equals(struct)
          && note.member() == member) {
        return Integer.toUnsignedLong(note.literal(0));
      }
    }
    return 0;
  }

  /** The stride of an array type, or 1 if it states none. */
  public long stride(Id array) {
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (View.of(at) instanceof OpDecorate note
          && note.is(Decoration.ArrayStride)
          && note.target().equals(array)) {
        return Integer.toUnsignedLong(note.literal(0));
      }
    }
    return 1;
  }
}
