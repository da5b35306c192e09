package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.ClassUses;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FaultRecorder;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.emit.PrintRecorder;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.emit.Survival;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.MemoryHistory;
import dev.jspirv.frontend.internal.heap.ObjectWorld;
import dev.jspirv.frontend.internal.heap.SharedForms;
import dev.jspirv.frontend.internal.interpret.CallInliner;
import dev.jspirv.frontend.internal.interpret.Widenings;
import dev.jspirv.frontend.internal.intrinsic.ComputeInvocation;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.report.SourceFiles;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes one entry point from bytecode to words. */
public final class KernelTranslator {
  /** What came of it. */
  public sealed interface Outcome {}

  public record Translated(Verified ir, Lowered lowered) implements Outcome {}

  public record Failed(List<Refusal> refusals) implements Outcome {}

  private final Entry.Source source;
  private final StaticValues statics;
  private final CompilerOptions options;
  private final Hindsight hindsight;
  private final Budget.Account account;
  private final IrModule module = new IrModule();
  private final RefusalLog refusals = new RefusalLog();
  private final IdentityHashMap<Location, Site> sites = new IdentityHashMap<>();
  private final Site start;
  private Supplier<Site> latestSite;
  private boolean isFragment;

  /** What the earlier translations of the kernel found out, for which each started again. */
  private record Hindsight(
      Survival survival,
      Widenings widenings,
      Map<Object, Integer> unionTags,
      ClassUses uses,
      SharedForms sharedForms,
      ObjectWorld world,
      MemoryHistory memory) {
    Hindsight surviving(boolean isNeeded) {
      return new Hindsight(
          new Survival(isNeeded, survival.loopsWithBarriers()),
          widenings,
          unionTags,
          uses,
          sharedForms,
          world,
          memory);
    }
  }

  private KernelTranslator(
      Entry.Source source,
      StaticValues statics,
      CompilerOptions options,
      Hindsight hindsight,
      Budget.Account account) {
    this.account = account;
    this.source = source;
    this.statics = statics;
    this.options = options;
    this.hindsight = hindsight;
    start = source.start();
    latestSite = () -> start;
  }

  public static Outcome translate(MethodInfo kernel, StaticValues own, CompilerOptions options) {
    return translate(new MethodEntry.Source(kernel), own, options);
  }

  /** Translates any kind of entry point. */
  public static Outcome translate(Entry.Source source, StaticValues own, CompilerOptions options) {
    StaticValues statics = own.including(options.bound().values(), options.elementTypes().values());
    Hindsight hindsight =
        new Hindsight(
            new Survival(false, new HashSet<>()),
            new Widenings(),
            new HashMap<>(),
            new ClassUses(),
            new SharedForms(),
            source.world(),
            new MemoryHistory());
    Budget.Account account = new Budget.Account();
    while (true) {
      try {
        Outcome outcome = new KernelTranslator(source, statics, options, hindsight, account).run();
        // Functions hide constants, identities and uniformity, so they must never be why a kernel
        // is refused.
        if (outcome instanceof Translated || !hindsight.widenings().stopOutlining()) return outcome;
        account = new Budget.Account();
        hindsight = hindsight.surviving(false);
      } catch (Faults.MustSurvive e) {
        hindsight = hindsight.surviving(true);
      } catch (Widenings.Restart e) {
        hindsight = hindsight.surviving(false);
      }
    }
  }

  private Outcome run() {
    try {
      Entry entry =
          source.declare(module, options, statics.classes(), cause -> refusals.add(start, cause));
      isFragment = entry.stage() == ShaderStage.FRAGMENT;
      module.allowContraction(entry.fastMath());
      if (!entry.fastMath()) module.preserveSpecialFloats();
      module.recordFeatureOrigins();
      Consumer<Code> body = code -> code.graph(graph -> body(entry, code, graph));
      switch (entry.stage()) {
        case ComputeStage(List<Value> size, List<Memory> memories, boolean isLoop) ->
            module.entryPoint("main", size.get(0), size.get(1), size.get(2), body);
        case ShaderStage.VERTEX -> module.vertexShader("main", body);
        case ShaderStage.FRAGMENT -> module.fragmentShader("main", body);
      }
      if (options.debug() == DebugLevel.FULL) {
        new SourceFiles(options.sourcePath()).textsOf(sites.values()).forEach(module::addSource);
      }
      Verified verified = module.verify();
      if (!refusals.isEmpty()) return failed();
      Verified optimized = verified.optimize();
      return new Translated(optimized, optimized.lower(options.target(), options.debug()));
    } catch (IrException e) {
      e.diagnostics().forEach(this::explain);
      return failed();
    } catch (Abandoned e) {
      return failed();
    } catch (Faults.MustSurvive | Widenings.Restart e) {
      throw e;
    } catch (RuntimeException e) {
      // Class files are read without the JVM's verifier, so this is how a damaged one shows.
      refusals.insist(
          latestSite.get(),
          new Unsupported("cannot follow the bytecode here (" + e + ")", Remedy.DAMAGED_BYTECODE));
      return failed();
    }
  }

  private void body(Entry entry, Code code, Graph graph) {
    code.displayName(start.method().toString());
    FaultRecorder recorder = new FaultRecorder(module);
    ModuleState shared =
        new ModuleState(
            module,
            options.checked(),
            options.debug(),
            entry.fastMath(),
            options.stackDepth(),
            statics,
            refusals,
            new Budget(refusals, account),
            recorder,
            new PrintRecorder(module, entry.ownBindingsOffset()),
            sites);
    FunctionState function = new FunctionState(shared, code, graph, start);
    latestSite = function::site;
    Emitter emit = Emitter.of(shared, function, entry.stage(), hindsight.survival());
    Heap heap =
        Heap.of(
            emit, hindsight.unionTags(), hindsight.uses(), hindsight.world(), hindsight.memory());

    List<Val> arguments =
        function.flow().inPrologue(() -> entry.arguments(emit, heap, hindsight.sharedForms()));
    if (options.checked()) recorder.declareBuffer(entry.ownBindingsOffset());
    emit.faults().prepare();
    ComputeInvocation invocation =
        entry.stage() instanceof ComputeStage stage ? ComputeInvocation.of(emit, stage) : null;
    entry.run(
        emit, heap, new CallInliner(emit, heap, hindsight.widenings(), invocation), arguments);

    if (hindsight.memory().learn(!refusals.isEmpty())) {
      hindsight.widenings().forget();
      throw new Widenings.Restart();
    }
    hindsight.widenings().restartIfLearned();
    if (heap.constants().readTooEarly() || heap.host().isOutdated()) throw new Widenings.Restart();
    if (hindsight.sharedForms().learn(heap.arrays().wide().uses())) throw new Widenings.Restart();
    heap.arrays().addressed().writeTable();
    heap.arrays().writeTable();
    heap.host().writeTable();
    function.flow().finish();
    emit.faults().finish();
    if (options.checked()) recorder.writeTable();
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
                  Remedy.DIVERGENT_BARRIER),
              notes(diagnostic));
      case DIVERGENT_OPERATION ->
          refusals.add(
              site,
              isFragment
                  ? new Unsupported(
                      "this call takes a derivative, which needs all four fragments of a quad, and only some may get here",
                      Remedy.DIVERGENT_DERIVATIVE)
                  : new Unsupported(diagnostic.message().split(";", 2)[0], Remedy.DIVERGENT_MATRIX),
              notes(diagnostic));
      case LIMIT, IRREDUCIBLE ->
          refusals.insist(site, new Unsupported(diagnostic.message(), Remedy.LIMIT_OF_SPIRV));
      case MISUSE ->
          refusals.insist(
              site,
              new Unsupported(
                  "the SPIR-V backend cannot express this: " + diagnostic.message(),
                  Remedy.FAULT_OF_JSPIRV));
    }
  }

  /** The steps of a chain, in the user's code. The last condition is where a hint would go. */
  private List<RefusalLog.Note> notes(Diagnostic diagnostic) {
    List<Diagnostic.Step> steps =
        diagnostic.chain().stream().filter(step -> sites.containsKey(step.location())).toList();
    Diagnostic.Step condition =
        steps.stream()
            .filter(step -> step.description().startsWith("this condition"))
            .reduce((first, second) -> second)
            .orElse(null);
    return steps.stream()
        .map(
            step ->
                new RefusalLog.Note(
                    sites.getOrDefault(step.location(), start).inUserCode(),
                    step.equals(condition)
                        ? step.description()
                            + "; if it cannot differ, wrap it in Hints.uniform(...)"
                        : step.description()))
        .distinct()
        .toList();
  }
}
