package dev.jspirv.frontend.internal.loop;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The words in which the host passes a loop's scalars: push constants first, then a buffer. */
final class ArgumentWords {
  private final IrModule module;
  private final Supplier<Slot> nextBinding;
  private final Pointer pushed;
  private @Nullable Pointer more;
  private int count;

  ArgumentWords(IrModule module, Supplier<Slot> nextBinding) {
    this.module = module;
    this.nextBinding = nextBinding;
    pushed =
        module.pushConstants(
            "captures",
            Type.struct(
                "Captures",
                List.of(Type.field("words", Type.array(Type.I32, CompiledLoop.PUSHED_WORDS)))));
  }

  int count() {
    return count;
  }

  /** The first of some new words. */
  int take(int words) {
    count += words;
    return count - words;
  }

  Value load(int word) {
    if (word < CompiledLoop.PUSHED_WORDS) return pushed.at(0).at(word).load();
    if (more == null) {
      more = module.buffer(CompiledLoop.MORE_WORDS, Type.runtimeArray(Type.I32), nextBinding.get());
    }
    return more.at(word - CompiledLoop.PUSHED_WORDS).load();
  }
}
