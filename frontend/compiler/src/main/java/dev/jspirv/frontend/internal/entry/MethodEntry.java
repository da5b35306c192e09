package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.emit.Stage;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.SharedForms;
import dev.jspirv.frontend.internal.interpret.CallInliner;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A method that is marked as a kernel or a shader. */
record MethodEntry(KernelInterface declared) implements Entry {
  record Source(MethodInfo method) implements Entry.Source {
    @Override
    public Site start() {
      return Site.declaring(method);
    }

    @Override
    public Entry declare(
        IrModule module,
        CompilerOptions options,
        ClassRepository classes,
        Consumer<Unsupported> refuse) {
      Optional<Unsupported> obstacle = EntryRules.obstacle(method);
      if (obstacle.isPresent()) {
        refuse.accept(obstacle.get());
        throw new Abandoned();
      }
      KernelInterface declared = new KernelInterface(method, options, classes, module, refuse);
      if (declared.needsDisjointArguments()) module.addString(OverlapRule.MARK);
      return new MethodEntry(declared);
    }
  }

  @Override
  public Stage stage() {
    return declared.stage();
  }

  @Override
  public boolean fastMath() {
    return declared.declaration().fastMath();
  }

  @Override
  public int ownBindingsOffset() {
    return declared.ownBindingsOffset();
  }

  @Override
  public List<Val> arguments(Emitter emit, Heap heap, SharedForms sharedForms) {
    return new KernelArguments(emit, heap, declared, sharedForms).declare();
  }

  @Override
  public void run(Emitter emit, Heap heap, CallInliner inliner, List<Val> arguments) {
    MethodInfo method = declared.method();
    if (stage() instanceof ShaderStage) {
      ShaderOutputs outputs = new ShaderOutputs(emit, heap, method);
      outputs.finish(inliner.runEntry(method, arguments));
    } else {
      inliner.runEntry(method, arguments);
    }
    // A refusal at the call that uses such a parameter says more.
    RefusalLog refusals = emit.module().refusals();
    if (refusals.isEmpty()) {
      EntryRules.foreignParameter(declared)
          .ifPresent(cause -> refusals.add(Site.declaring(method), cause));
    }
  }
}
