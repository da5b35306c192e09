package dev.jspirv.vulkan;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.NioTransfer;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * An image in a device's own memory, for use as a storage image, a sampled one or a draw's target.
 *
 * <p>It is transferred whole: row after row from the top, with no padding, and channels in the
 * order red, green, blue, alpha. Arrays of any type carry those bytes, little-endian, unconverted.
 * Of an image with mip levels, transfers mean the first; {@link #level} gives the others.
 */
public final class DeviceImage implements AutoCloseable {
  final Texture texture;
  final MemoryView view;
  private final Device device;

  DeviceImage(Device device, TexelFormat format, ImageShape shape) {
    this(device, format, shape, () -> device.state.backend.texture(format, shape));
  }

  DeviceImage(Device device, TexelFormat format, ImageShape shape, Supplier<Texture> source) {
    this.device = device;
    DeviceState state = device.state;
    String what = "the image " + format + " " + shape;
    if (shape.texels() > state.info.limits().maxAllocationBytes() / format.bytes()) {
      throw state.tooLarge(what);
    }
    synchronized (state) {
      state.requireOpen();
      texture = source.get();
      var all = new Descriptor.Range(texture, 0, shape.texels() * format.bytes());
      view = new MemoryView(state.own(() -> what, texture::close), all);
    }
  }

  private DeviceImage(DeviceImage owner, ImageShape shape, int level, int layer) {
    device = owner.device;
    Texture.Place place = owner.texture.place();
    synchronized (device.state) {
      owner.view.lifetime().requireOpen();
      texture = place.whole().part(shape, place.level() + level, place.layer() + layer);
      view =
          owner.view.alias(
              () -> "a part of the image " + owner,
              new Descriptor.Range(texture, 0, shape.texels() * format().bytes()));
    }
  }

  /** The device that holds it. */
  public Device device() {
    return device;
  }

  /** How its texels are stored. */
  public TexelFormat format() {
    return texture.format();
  }

  /** Its dimensions. */
  public ImageShape shape() {
    return texture.shape();
  }

  /** The texels in a row. */
  public int width() {
    return shape().width();
  }

  /** The number of rows. */
  public int height() {
    return shape().height();
  }

  /** The size of its packed texels, in bytes. */
  public long byteSize() {
    return view.bytes();
  }

  /** One mip level, as an image that shares this one's memory and needs no closing. */
  public DeviceImage level(int level) {
    return levels(level, 1);
  }

  /**
   * {@code count} mip levels from {@code first}, as an image that shares this one's memory and
   * needs no closing.
   */
  public DeviceImage levels(int first, int count) {
    Objects.checkFromIndexSize(first, count, shape().levels());
    return new DeviceImage(this, shape().level(first).withLevels(count), first, 0);
  }

  /**
   * One layer or face of the first level, as a plane that shares this image's memory and needs no
   * closing.
   */
  public DeviceImage layer(int layer) {
    if (shape().kind() == ImageShape.Kind.LINE || shape().kind() == ImageShape.Kind.VOLUME) {
      throw new IllegalStateException(
          "the " + shape().kind() + " image " + this + " has no layers");
    }
    Objects.checkIndex(layer, shape().layers());
    return new DeviceImage(
        this, ImageShape.plane(width(), height()).withSamples(shape().samples()), 0, layer);
  }

  /** This image with a sampler, as one argument. */
  public CombinedImageSampler sampledBy(Sampling sampling) {
    return new CombinedImageSampler(this, sampling);
  }

  /** Replaces all texels, and returns this image. */
  public DeviceImage write(byte[] texels) {
    return write(ByteBuffer.wrap(texels));
  }

  /** Replaces all texels, and returns this image. */
  public DeviceImage write(int[] texels) {
    return write(IntBuffer.wrap(texels));
  }

  /** Replaces all texels of an image of 32-bit floats, and returns it. */
  public DeviceImage write(float[] texels) {
    requireFloats();
    return write(FloatBuffer.wrap(texels));
  }

  /** Replaces all texels by what remains of a NIO buffer, and returns this image. */
  public DeviceImage write(Buffer texels) {
    transfer(new NioTransfer(texels, true));
    return this;
  }

  /** Replaces an RGBA8 image by pixels as {@code BufferedImage.getRGB} gives them; returns it. */
  public DeviceImage writeArgb(int[] pixels) {
    requireRgba8();
    return write(format().isBgra() ? pixels : swapRedAndBlue(pixels.clone()));
  }

  /** Downloads all texels into a NIO buffer that has exactly their size remaining. */
  public void read(Buffer texels) {
    transfer(new NioTransfer(texels, false));
  }

  /** Downloads all texels as bytes. */
  public byte[] readBytes() {
    return readAll(BufferElements.BYTES);
  }

  /** Downloads all texels as ints, each of four bytes. */
  public int[] readInts() {
    return readAll(BufferElements.INTS);
  }

  /** Downloads all texels of an image of 32-bit floats. */
  public float[] readFloats() {
    requireFloats();
    return readAll(BufferElements.FLOATS);
  }

  /** Downloads an RGBA8 image as the pixels that {@code BufferedImage.setRGB} takes. */
  public int[] readArgb() {
    requireRgba8();
    return format().isBgra() ? readInts() : swapRedAndBlue(readInts());
  }

  /**
   * The {@code VkImage}, whose layout is {@code GENERAL} unless it was wrapped with another. The
   * checker has none.
   */
  public long handle() {
    return view.handle();
  }

  /**
   * Frees the memory, once submitted work has done with it.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    view.lifetime().close();
  }

  @Override
  public String toString() {
    return format() + " " + shape();
  }

  DeviceImage firstLevel() {
    return shape().levels() == 1 ? this : level(0);
  }

  /** The texels, for a copy. */
  MemoryView transferable() {
    if (shape().samples() > 1) {
      throw new IllegalArgumentException(
          "a multisampled image cannot be copied: use Sequence.resolve, or a kernel");
    }
    return view;
  }

  private <A> A readAll(BufferElements<A> elements) {
    if (byteSize() % elements.stride() != 0) {
      throw new IllegalStateException(
          "the image " + this + " is not a whole number of " + elements.name() + "s");
    }
    return transferable().readAll(elements);
  }

  private void transfer(NioTransfer transfer) {
    if (transfer.bytes() != byteSize()) {
      throw new IllegalArgumentException(
          "the image " + this + " has " + byteSize() + " bytes, not " + transfer.bytes());
    }
    transferable().transfer(0, transfer);
  }

  private boolean holdsFloats() {
    return format().encoding() == TexelFormat.Encoding.FLOAT && format().channelBits() == 32;
  }

  private void requireFloats() {
    if (!holdsFloats()) {
      throw new IllegalStateException("the image " + this + " does not hold 32-bit floats");
    }
  }

  private void requireRgba8() {
    if (format().channels() != 4 || format().channelBits() != 8) {
      throw new IllegalStateException(
          "ARGB pixels need four 8-bit channels, not "
              + format()
              + (holdsFloats() ? ": use readFloats, or write with floats" : ""));
    }
  }

  private static int[] swapRedAndBlue(int[] pixels) {
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), 8);
    }
    return pixels;
  }
}
