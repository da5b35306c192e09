package dev.jspirv.vulkan;

/**
 * A device could not do what was asked. Mistakes of the calling code are {@link
 * IllegalArgumentException}, {@link IndexOutOfBoundsException} or {@link IllegalStateException}
 * instead.
 */
public final class DeviceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a request failed. More reasons may be added. */
  public enum Reason {
    /** No Vulkan driver is installed, or none that can run compute work. */
    NO_DRIVER,
    /** No device has the index or name asked for. */
    NO_SUCH_DEVICE,
    /** The module failed validation, and the driver never saw it. */
    INVALID_MODULE,
    /** The device or platform lacks a feature, a format or a SPIR-V version. */
    UNSUPPORTED,
    /** A size or count is above the device's limit. */
    LIMIT,
    /** Device or host memory ran out. The device can still be used. */
    OUT_OF_MEMORY,
    /** The device is gone. Close it and open another. */
    DEVICE_LOST,
    /** A wait ran out of time or was interrupted. The work goes on. */
    TIMEOUT,
    /** The Khronos validation layer reported something. */
    VALIDATION_LAYER,
    /** The driver failed in some other way. */
    DRIVER,
    /** There is no display to open a window on. */
    NO_DISPLAY
  }

  /** Why the request failed. */
  private final Reason reason;

  /** An exception with a reason and a message for people. */
  public DeviceException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** An exception caused by another. */
  public DeviceException(Reason reason, String message, Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Why the request failed. */
  public Reason reason() {
    return reason;
  }
}
