package dev.jspirv.frontend.internal.declaration;

import java.util.Optional;
import org.objectweb.asm.Type;

/** A parameter of a kernel or a shader, with the slot that {@code @BoundAt} names, if any. */
public record KernelParameter(
    int index, String name, Type type, Role role, Optional<BoundAt> boundAt) {
  /** A slot as the source gives it, which may be none that exists. */
  public record BoundAt(int set, int binding) {
    @Override
    public String toString() {
      return "set " + set + ", binding " + binding;
    }
  }
}
