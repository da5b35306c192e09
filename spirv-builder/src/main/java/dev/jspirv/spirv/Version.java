package dev.jspirv.spirv;

/**
 * A version of SPIR-V or of Vulkan.
 *
 * @param major from 0 to 255
 * @param minor from 0 to 255
 */
public record Version(int major, int minor) implements Comparable<Version> {
  /** Checks that both numbers fit a module's header. */
  public Version {
    if ((major | minor) >>> 8 != 0) {
      throw new IllegalArgumentException(major + "." + minor + " is not a version");
    }
  }

  /** Whether this is the given version or a later one. */
  public boolean isAtLeast(int major, int minor) {
    return this.major > major || (this.major == major && this.minor >= minor);
  }

  /** The version as the second word of a module holds it. */
  public int word() {
    return major << 16 | minor << 8;
  }

  @Override
  public int compareTo(Version other) {
    return Integer.compare(word(), other.word());
  }

  @Override
  public String toString() {
    return major + "." + minor;
  }
}
