package sample;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TargetEnv;
import java.io.IOException;
import java.nio.file.Path;

/** Compiles a polynomial, given by its coefficients from the highest, to polynomial.spv. */
public final class Polynomial {
  private Polynomial() {}

  public static void main(String[] coefficients) throws IOException {
    IrModule module = new IrModule();
    Pointer values = module.buffer("values", Type.runtimeArray(Type.I32));
    module.entryPoint(
        "main",
        1,
        1,
        1,
        code -> {
          Pointer element = values.at(code.globalId().x());
          Value x = element.load();
          Value sum = x.mul(0);
          for (String coefficient : coefficients) {
            sum = sum.mul(x).add(Integer.parseInt(coefficient));
          }
          element.store(sum);
        });
    module.verify().lower(TargetEnv.VULKAN_1_1).module().write(Path.of("polynomial.spv"));
  }
}
