package dev.jspirv.ir.internal.debug;

import dev.jspirv.ir.Type;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import dev.jspirv.spirv.grammar.ShaderDebugInfo.DebugBaseTypeAttributeEncoding;
import dev.jspirv.spirv.grammar.ShaderDebugInfo.DebugCompositeType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The types that a debugger can show: bools, integers, IEEE floats, and what is made of them. */
final class DebugTypes {
  private final DebugEncoder out;
  private final Map<Type, Optional<Id>> known = new HashMap<>();

  DebugTypes(DebugEncoder out) {
    this.out = out;
  }

  /** Empty for a type that cannot be shown. A struct is placed in the file that first uses it. */
  Optional<Id> of(Type type, SourceUnit file) {
    Optional<Id> id = known.get(type);
    if (id == null) {
      id = declare(type, file);
      known.put(type, id);
    }
    return id;
  }

  private Optional<Id> declare(Type type, SourceUnit file) {
    return switch (type) {
      case Type.Scalar scalar -> scalar(scalar);
      case Type.Vector vector ->
          of(vector.component(), file)
              .map(
                  part ->
                      out.add(ShaderDebugInfo.DebugTypeVector, part, out.number(vector.count())));
      case Type.Matrix matrix ->
          of(matrix.column(), file)
              .map(
                  part ->
                      out.add(
                          ShaderDebugInfo.DebugTypeMatrix,
                          part,
                          out.number(matrix.columns()),
                          out.truth()));
      case Type.Array array ->
          of(array.element(), file)
              .map(
                  part ->
                      out.add(ShaderDebugInfo.DebugTypeArray, part, out.number(array.length())));
      case Type.Struct struct -> struct(struct, file);
      default -> Optional.empty();
    };
  }

  private Optional<Id> scalar(Type.Scalar type) {
    DebugBaseTypeAttributeEncoding encoding;
    if (type == Type.BOOL) {
      encoding = DebugBaseTypeAttributeEncoding.Boolean;
    } else if (type.isInteger()) {
      encoding =
          type.isSigned()
              ? DebugBaseTypeAttributeEncoding.Signed
              : DebugBaseTypeAttributeEncoding.Unsigned;
    } else if (type == Type.F16 || type == Type.F32 || type == Type.F64) {
      encoding = DebugBaseTypeAttributeEncoding.Float;
    } else {
      return Optional.empty();
    }
    return Optional.of(
        out.add(
            ShaderDebugInfo.DebugTypeBasic,
            out.text(type.toString()),
            out.number(type.bits()),
            out.number(encoding.value()),
            out.number(0)));
  }

  /** A local has no layout, so offsets and sizes are 0. */
  private Optional<Id> struct(Type.Struct struct, SourceUnit file) {
    if (struct.fields().stream().anyMatch(field -> of(field.type(), file).isEmpty())) {
      return Optional.empty();
    }
    Id zero = out.number(0);
    Id line = out.number(1);
    Id name = out.text(struct.name());
    List<Id> operands =
        new ArrayList<>(
            List.of(
                name,
                out.number(DebugCompositeType.Structure.value()),
                file.source(),
                line,
                zero,
                file.unit(),
                name,
                zero,
                zero));
    for (Type.Field field : struct.fields()) {
      operands.add(
          out.add(
              ShaderDebugInfo.DebugTypeMember,
              out.text(field.name()),
              of(field.type(), file).orElseThrow(),
              file.source(),
              line,
              zero,
              zero,
              zero,
              zero));
    }
    return Optional.of(out.add(ShaderDebugInfo.DebugTypeComposite, operands));
  }
}
