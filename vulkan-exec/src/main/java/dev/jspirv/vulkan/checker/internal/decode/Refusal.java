package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.DeviceException;

/** Something in a module that the checker cannot run. The message is a noun phrase for it. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final DeviceException.Reason reason;

  Refusal(String what) {
    this(DeviceException.Reason.UNSUPPORTED, what);
  }

  private Refusal(DeviceException.Reason reason, String what) {
    super(what, null, false, false);
    this.reason = reason;
  }

  static Refusal limit(String what) {
    return new Refusal(DeviceException.Reason.LIMIT, what);
  }
}
