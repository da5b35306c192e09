package dev.jspirv.vulkan.checker.internal.source;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;

/** Something in a module that the checker cannot run. The message is a noun phrase for it. */
public final class UnsupportedModule extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final DeviceException.Reason reason;

  public UnsupportedModule(String what) {
    this(DeviceException.Reason.UNSUPPORTED, what);
  }

  private UnsupportedModule(DeviceException.Reason reason, String what) {
    super(what, null, false, false);
    this.reason = reason;
  }

  public static UnsupportedModule limit(String what) {
    return new UnsupportedModule(DeviceException.Reason.LIMIT, what);
  }

  /** The exception that the user gets, which names the program and the instruction. */
  public DeviceException in(String program, InstructionSite site) {
    return new DeviceException(
        reason,
        "the checker cannot run %s, which has %s, at %s"
            .formatted(program, getMessage(), site.location()));
  }
}
