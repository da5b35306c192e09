package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;

/** Something in a module that the checker cannot run. The message is a noun phrase for it. */
final class UnsupportedModule extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final DeviceException.Reason reason;

  UnsupportedModule(String what) {
    this(DeviceException.Reason.UNSUPPORTED, what);
  }

  private UnsupportedModule(DeviceException.Reason reason, String what) {
    super(what, null, false, false);
    this.reason = reason;
  }

  static UnsupportedModule limit(String what) {
    return new UnsupportedModule(DeviceException.Reason.LIMIT, what);
  }

  /** The exception that the user gets, which names the program and the instruction. */
  DeviceException in(String program, InstructionSite site) {
    return new DeviceException(
        reason,
        "the checker cannot run %s, which has %s, at %s"
            .formatted(program, getMessage(), site.location()));
  }
}
