package dev.jspirv.vulkan.internal.driver.device;

/**
 * A buffer or an image of an engine's own.
 *
 * @param usage the VkBufferUsageFlags or VkImageUsageFlags that it was made with
 * @param layout for an image, the VkImageLayout that the engine keeps it in
 */
public record Borrowed(Kind kind, long handle, int usage, int layout) {
  public enum Kind {
    BUFFER,
    IMAGE
  }

  /** {@code name} is the middle of the flag's name, such as {@code TRANSFER_SRC}. */
  public void require(int flag, String name) {
    if ((usage & flag) != 0) return;
    throw new IllegalArgumentException(
        "%s needs VK_%s_USAGE_%s_BIT for this use, but was wrapped without it"
            .formatted(this, kind, name));
  }

  @Override
  public String toString() {
    return (kind == Kind.BUFFER ? "the VkBuffer 0x" : "the VkImage 0x") + Long.toHexString(handle);
  }
}
