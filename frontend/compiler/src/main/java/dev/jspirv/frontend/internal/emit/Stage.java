package dev.jspirv.frontend.internal.emit;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Value;

/** What the code of every stage needs to know of the one that it runs in. */
public sealed interface Stage permits ComputeStage, ShaderStage {
  /** The three unsigned integers by which a fault names its invocation. */
  Value invocationId(Code code);
}
