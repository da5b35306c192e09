package dev.jspirv.frontend.internal.emit;

/** The parts that emit code into one function. Each depends only on those before it. */
public record Emitter(
    ModuleState module,
    FunctionState function,
    Stage stage,
    JavaScalars scalars,
    Signs signs,
    Comparisons comparisons,
    Faults faults,
    JavaArithmetic arithmetic) {
  public static Emitter of(
      ModuleState module, FunctionState function, Stage stage, Survival survival) {
    JavaScalars scalars = new JavaScalars(module, function);
    Signs signs = new Signs();
    Comparisons comparisons = new Comparisons(function, scalars);
    Faults faults = new Faults(module, function, stage, scalars, comparisons, survival);
    JavaArithmetic arithmetic = new JavaArithmetic(scalars, signs, comparisons, faults);
    return new Emitter(module, function, stage, scalars, signs, comparisons, faults, arithmetic);
  }
}
