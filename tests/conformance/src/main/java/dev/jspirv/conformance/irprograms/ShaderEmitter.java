package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Builds a generated stage's entry point, and a fixed one of the other stage to draw it with. */
final class ShaderEmitter {
  static final String PARTNER = "partner";

  private ShaderEmitter() {}

  static void emit(
      IrModule module, TestProgram program, BiConsumer<String, Pointer> bind, Consumer<Code> body) {
    List<Resource> located =
        program.resources().stream()
            .filter(each -> each.role() instanceof Resource.Located)
            .toList();
    Consumer<Code> stage =
        code -> {
          located.forEach(each -> bind.accept(each.name(), declare(code, each, each.storage())));
          body.accept(code);
        };
    if (program.grid().stage() == ExecutionModel.Vertex) {
      module.vertexShader(TestProgram.ENTRY, stage);
      module.fragmentShader(
          PARTNER,
          code -> {
            Value color = declare(code, located.getFirst(), Storage.INPUT).load();
            code.output("color", 0, color.type()).store(color);
          });
    } else {
      module.vertexShader(PARTNER, code -> cover(module, code, located));
      module.fragmentShader(TestProgram.ENTRY, stage);
    }
  }

  private static Pointer declare(Code code, Resource resource, Storage storage) {
    Resource.Located at = (Resource.Located) resource.role();
    return storage == Storage.INPUT
        ? code.input(resource.name(), at.location(), resource.type(), at.interpolation())
        : code.output(resource.name(), at.location(), resource.type(), at.interpolation());
  }

  /**
   * One triangle over half of a viewport that is twice as wide and high as the picture, so that no
   * clipping splits it and leaves helpers along a seam. It faces front, and its varyings count
   * pixels.
   */
  private static void cover(IrModule module, Code code, List<Resource> located) {
    Value index = code.builtIn(BuiltIn.VERTEX_INDEX);
    Value corner = code.vector(index.and(2), index.shl(1).and(2)).convert(Type.F32);
    module.output(BuiltIn.POSITION).store(code.vector(corner.sub(1.0), code.f32(0), code.f32(1)));
    for (Resource each : located) {
      if (each.storage() != Storage.INPUT) continue;
      Value pixels = corner.mul(Grid.PICTURE_SIDE);
      declare(code, each, Storage.OUTPUT)
          .store(each.type().equals(pixels.type()) ? pixels : pixels.convert(Type.I32));
    }
  }
}
