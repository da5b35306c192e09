package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.Loop;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Takes one kernel from bytecode to words. */
public final class KernelTranslator {
  /** What came of it. */
  public sealed interface Outcome {}

  public record Translated(Verified ir, Lowered lowered) implements Outcome {}

  public record Failed(List<Refusal> refusals) implements Outcome {}

  final Options options;
  final StaticValues statics;
  final boolean survivesFaults;
  final Set<Loop> loopsWithBarriers;
  final Widenings widenings;
  final IrModule module = new IrModule();
  final Refusals refusals = new Refusals();
  final IdentityHashMap<Location, Site> sites = new IdentityHashMap<>();
  final Site start;

  private final MethodInfo kernel;
  private Supplier<Site> latestSite;

  private KernelTranslator(
      MethodInfo kernel,
      StaticValues statics,
      Options options,
      boolean survivesFaults,
      Set<Loop> loopsWithBarriers,
      Widenings widenings) {
    this.widenings = widenings;
    this.loopsWithBarriers = loopsWithBarriers;
    this.kernel = kernel;
    this.statics = statics;
    this.options = options;
    this.survivesFaults = survivesFaults;
    start = new Site(kernel, kernel.code().lineAt(0), null).openedBy(kernel.name());
    latestSite = () -> start;
  }

  public static Outcome translate(MethodInfo kernel, StaticValues own, Options options) {
    StaticValues statics = own.including(options.bound().values());
    Set<Loop> loopsWithBarriers = new HashSet<>();
    Widenings widenings = new Widenings();
    boolean survives = false;
    while (true) {
      try {
        return new KernelTranslator(
                kernel, statics, options, survives, loopsWithBarriers, widenings)
            .run();
      } catch (Faults.MustSurvive e) {
        survives = true;
      } catch (Widenings.Restart e) {
        survives = false;
      }
    }
  }

  private Outcome run() {
    if (!kernel.isStatic() || kernel.isNative() || !kernel.descriptor().endsWith(")V")) {
      refusals.add(
          start,
          new Unsupported(
              "the kernel " + kernel + " must be a static void method, with a body",
              "declare it static void, and write its results to an array parameter"));
      return failed();
    }
    try {
      Signature signature =
          new Signature(kernel, options.bound(), module, cause -> refusals.add(start, cause));
      module.allowContraction(signature.fastMath());
      if (!signature.fastMath()) module.preserveSpecialFloats();
      if (signature.needsDisjointArguments()) module.addString(OverlapRule.MARK);
      List<Value> size = signature.size();
      module.entryPoint(
          "main",
          size.get(0),
          size.get(1),
          size.get(2),
          code -> code.graph(graph -> body(signature, code, graph)));
      Verified verified = module.verify();
      if (!refusals.isEmpty()) return failed();
      Verified optimized = verified.optimize();
      return new Translated(
          optimized,
          options.debug()
              ? optimized.lowerWithDebugInfo(options.target())
              : optimized.lower(options.target()));
    } catch (IrException e) {
      e.diagnostics().forEach(this::explain);
      return failed();
    } catch (Translation.Abandoned e) {
      return failed();
    } catch (Faults.MustSurvive | Widenings.Restart e) {
      throw e;
    } catch (RuntimeException e) {
      // Class files are read without the JVM's verifier, so this is how a damaged one shows.
      refusals.insist(
          latestSite.get(),
          new Unsupported(
              "cannot follow the bytecode here (" + e + ")",
              "compile the class again; if the JVM accepts it, report this as a fault of jspirv"));
      return failed();
    }
  }

  private void body(Signature signature, Code code, Graph graph) {
    code.displayName(kernel.toString());
    Translation t = new Translation(this, signature, code, graph);
    latestSite = t::site;
    t.moveTo(start, Optional.empty());
    List<Val> arguments = t.flow.inPrologue(new Arguments(t, signature)::declare);
    t.faults.prepare();
    t.calls.runKernel(kernel, arguments);
    widenings.restartIfLearned();
    t.flow.finish();
    t.faults.finish();
  }

  private Failed failed() {
    return new Failed(refusals.toList(options.sourcePath()));
  }

  private void explain(Diagnostic diagnostic) {
    Site site = sites.getOrDefault(diagnostic.location(), start);
    switch (diagnostic.kind()) {
      case DIVERGENT_BARRIER ->
          refusals.add(
              site,
              new Unsupported(
                  "only some invocations of a workgroup may reach this barrier, and they would wait for the rest for ever",
                  "move it out of the branch or loop, and guard the work instead of returning early; if the condition is the same throughout the workgroup, say so with Hints.uniform"),
              diagnostic.chain().stream()
                  .filter(step -> sites.containsKey(step.location()))
                  .map(
                      step ->
                          new Refusals.Note(
                              sites.getOrDefault(step.location(), start).inUserCode(),
                              step.description()))
                  .distinct()
                  .toList());
      case LIMIT, IRREDUCIBLE ->
          refusals.insist(
              site,
              new Unsupported(
                  diagnostic.message(), "split the kernel, or make it smaller or flatter"));
      case MISUSE ->
          refusals.insist(
              site,
              new Unsupported(
                  "the SPIR-V backend cannot express this: " + diagnostic.message(),
                  "write it another way, and report this as a fault of jspirv"));
    }
  }
}
