package dev.jspirv.cli.data;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;

/** The device's copies of host memory, one for each array however often it is bound. */
public final class Transfers implements AutoCloseable {
  private final Device device;
  private final IdentityHashMap<byte[], DeviceBytes> buffers = new IdentityHashMap<>();
  private final IdentityHashMap<byte[], DeviceImage> images = new IdentityHashMap<>();

  public Transfers(Device device) {
    this.device = device;
  }

  /** A buffer that suits a parameter of any type. */
  public DeviceBytes buffer(Data data) {
    return buffers.computeIfAbsent(data.bytes().array(), device::upload).untyped();
  }

  public DeviceImage image(Data data, TexelFormat format, ImageShape shape) {
    return images.computeIfAbsent(
        data.bytes().array(), texels -> device.image(format, shape).write(texels));
  }

  /** Brings back what the device has made of this memory. */
  public void download(Data data) {
    byte[] host = data.bytes().array();
    DeviceBytes buffer = buffers.get(host);
    if (buffer != null) buffer.read(0, host, 0, host.length);
    DeviceImage image = images.get(host);
    if (image != null) image.read(ByteBuffer.wrap(host));
  }

  @Override
  public void close() {
    buffers.values().forEach(DeviceBytes::close);
    images.values().forEach(DeviceImage::close);
  }
}
