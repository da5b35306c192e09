package dev.jspirv.ir;

import java.util.List;
import java.util.stream.Collectors;

/** A refusal: thrown by the builder call that made a mistake, or by {@link IrModule#verify}. */
public final class IrException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  /** A refusal for the given reasons. */
  public IrException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** The reasons as data. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
