package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.frontend.internal.entry.CompilerOptions;
import dev.jspirv.frontend.internal.entry.KernelTranslator;
import dev.jspirv.ir.DebugLevel;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Compiles a loop's body for the shape that its captures have now. */
public final class LoopCompiler {
  /** Checks are on, and lines are kept for the checker's reports. */
  private static final CompilerOptions OPTIONS =
      CompilerOptions.DEFAULTS.withChecked(true).withDebug(DebugLevel.LINES);

  public static final int DEFAULT_STACK_DEPTH = CompilerOptions.DEFAULT_STACK_DEPTH;

  private LoopCompiler() {}

  public static int requireStackDepth(int depth) {
    return CompilerOptions.requireStackDepth(depth);
  }

  /**
   * Compiles a body.
   *
   * @param type its interface, whose one method takes the loop's indices
   * @param seen gains the classes that the code turns out to need
   * @throws KernelRefusedException with every reason why it cannot be compiled
   */
  public static CompiledLoop compile(
      Object body, Class<?> type, SeenClasses seen, DeviceArrays buffers, int stackDepth) {
    LiveClasses loader = new LiveClasses(body.getClass());
    loader.note(type);
    seen.byName.values().stream()
        .map(WeakReference::get)
        .filter(Objects::nonNull)
        .forEach(loader::note);
    // That depends on what the code makes, which may differ for these captures.
    seen.world.linked().clear();
    ClassRepository classes = new ClassRepository(loader);
    MethodInfo method = classes.require(Type.getInternalName(type)).abstractMethods().getFirst();
    LoopEntry entry = new LoopEntry(body, method, loader, seen.world, buffers);
    switch (KernelTranslator.translate(
        entry, new StaticValues(classes, loader, true), OPTIONS.withStackDepth(stackDepth))) {
      case KernelTranslator.Failed failed ->
          throw new KernelRefusedException(
              failed.refusals().stream().map(LoopCompiler::inUsersCode).toList());
      case KernelTranslator.Translated done -> {
        for (String name : seen.world.classes()) {
          seen.byName.computeIfAbsent(name, unused -> new WeakReference<>(load(loader, name)));
        }
        return new CompiledLoop(
            nameOf(entry.captures().usersFunction()),
            done.lowered().module(),
            entry.captures(),
            entry.proofs(),
            seen);
      }
    }
  }

  private static Class<?> load(ClassLoader loader, String name) {
    try {
      return loader.loadClass(name.replace('/', '.'));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("cannot load " + name + ", whose class file is there", e);
    }
  }

  private static String nameOf(Optional<MethodInfo> first) {
    return first
        .map(method -> "the loop at " + method.owner().sourceFile() + ":" + method.code().lineAt(0))
        .orElse("the loop");
  }

  /** A refusal without the calls that lead from the entry point to the user's function. */
  private static Refusal inUsersCode(Refusal refusal) {
    List<Refusal.Line> own =
        refusal.calls().stream()
            .filter(line -> !Vocabulary.isLoopMachinery(line.className().replace('.', '/')))
            .toList();
    return own.isEmpty()
        ? refusal
        : new Refusal(refusal.problem(), refusal.remedy(), own, refusal.notes());
  }
}
