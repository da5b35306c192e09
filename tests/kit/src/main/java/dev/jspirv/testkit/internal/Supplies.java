package dev.jspirv.testkit.internal;

import dev.jspirv.testkit.Trials;
import dev.jspirv.vulkan.Device;
import org.jspecify.annotations.Nullable;

/** What one test or property has been given. Each thing is opened when it is first asked for. */
final class Supplies implements AutoCloseable {
  private @Nullable Trials trials;
  private @Nullable Device device;

  static boolean include(Class<?> type) {
    return type == Trials.class || type == Device.class;
  }

  synchronized Object get(Class<?> type) {
    if (type == Trials.class) {
      if (trials == null) trials = Trials.everywhere();
      return trials;
    }
    if (device == null) device = Device.auto();
    return device;
  }

  @Override
  public synchronized void close() {
    try {
      if (trials != null) trials.close();
    } finally {
      if (device != null) device.close();
    }
  }
}
