package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Stage;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.ObjectWorld;
import dev.jspirv.frontend.internal.heap.SharedForms;
import dev.jspirv.frontend.internal.interpret.CallInliner;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.IrModule;
import java.util.List;
import java.util.function.Consumer;

/** One kind of entry point, as its translation sees it. Each translation has one of its own. */
public interface Entry {
  /** What an entry is made from, as often as its translation starts again. */
  interface Source {
    /** The line that is blamed for whatever has none of its own. */
    Site start();

    /** What is known of the host's objects. Translations add to it. */
    default ObjectWorld world() {
      return new ObjectWorld(false);
    }

    /**
     * Declares what comes before the code, such as specialization constants.
     *
     * @throws dev.jspirv.frontend.internal.report.Abandoned if what it has refused leaves nothing
     *     to translate
     */
    Entry declare(
        IrModule module,
        CompilerOptions options,
        ClassRepository classes,
        Consumer<Unsupported> refuse);
  }

  Stage stage();

  boolean fastMath();

  /**
   * What is added to the usual bindings of the fault buffer and the log, if parameters have those.
   */
  default int ownBindingsOffset() {
    return 0;
  }

  /**
   * Declares the resources, at the start of the function, and gives the values that the code starts
   * from.
   */
  List<Val> arguments(Emitter emit, Heap heap, SharedForms sharedForms);

  /** Translates the code, and ends the function. */
  void run(Emitter emit, Heap heap, CallInliner inliner, List<Val> arguments);
}
