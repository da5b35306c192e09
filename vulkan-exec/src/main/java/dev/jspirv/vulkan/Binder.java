package dev.jspirv.vulkan;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.layout.Blocks;
import dev.jspirv.vulkan.internal.layout.Elements;
import dev.jspirv.vulkan.internal.layout.Mismatch;
import dev.jspirv.vulkan.internal.layout.Values;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks Java values against one binding, and turns them into descriptors. */
final class Binder {
  private final Context context;
  private final Binding binding;
  private final String subject;

  /** The last elements found to fit; a repeated dispatch need not compare layouts again. */
  private volatile @Nullable Elements<?> accepted;

  Binder(Context context, Binding binding, String subject) {
    this.context = context;
    this.binding = binding;
    this.subject = subject;
  }

  /** Whether a value can only be meant for a binding. */
  static boolean isResource(@Nullable Object value) {
    return value instanceof DeviceBuffer<?>
        || value instanceof DeviceImage
        || value instanceof Sampling
        || value instanceof CombinedImageSampler
        || value instanceof TexelBuffer
        || (value instanceof List<?> list && !list.isEmpty() && isResource(list.getFirst()));
  }

  Argument bind(@Nullable Object value) {
    try {
      boolean buffer = isUniform() || binding.kind() == Binding.Kind.STORAGE_BUFFER;
      if (buffer && binding.count() == 1 && value != null && !isResource(value)) {
        if (isUniform()) return uniform(value);
        if (value.getClass().isArray()) return hostArray(value);
      }
      List<?> values = value instanceof List<?> list ? list : Collections.singletonList(value);
      if (values.isEmpty() || (binding.count() != 0 && values.size() != binding.count())) {
        String wanted = binding.count() == 0 ? "one or more" : Integer.toString(binding.count());
        throw wrong("takes a List of " + wanted + " resources, but got " + values.size());
      }
      List<Descriptor> descriptors = new ArrayList<>(values.size());
      List<Lifetime> lifetimes = new ArrayList<>(values.size());
      for (Object one : values) descriptors.add(descriptor(one, lifetimes));
      return new Argument.Resources(descriptors, lifetimes);
    } catch (Mismatch mismatch) {
      throw mismatch.about(subject);
    }
  }

  private boolean isUniform() {
    return binding.kind() == Binding.Kind.UNIFORM_BUFFER;
  }

  private Argument uniform(Object value) {
    long size = (binding.type().size() + 15) & -16L;
    requireWithinLimit(size);
    byte[] bytes = new byte[(int) size];
    Values.put(Elements.littleEndian(bytes), 0, binding.type(), value);
    return new Argument.Uniform(bytes);
  }

  private Argument hostArray(Object array) {
    Class<?> element = array.getClass().componentType();
    if (!element.isPrimitive() && !element.isRecord()) throw wrongKind("a buffer", array);
    Elements<?> elements =
        element.isRecord()
            ? Blocks.recordsOf(binding.type(), element)
            : Elements.of(array.getClass());
    requireFit(elements, (long) Array.getLength(array) * elements.stride());
    return Argument.HostArray.of(array, elements);
  }

  private Descriptor descriptor(@Nullable Object value, List<Lifetime> lifetimes) {
    return switch (binding.kind()) {
      case STORAGE_BUFFER, UNIFORM_BUFFER -> {
        if (!(value instanceof DeviceBuffer<?> buffer)) throw wrongKind("a buffer", value);
        Descriptor.Range range = use(buffer.region, lifetimes);
        requireFit(buffer.elements, range.bytes());
        requireAligned(range);
        yield range;
      }
      case STORAGE_TEXEL_BUFFER, UNIFORM_TEXEL_BUFFER -> texels(value, lifetimes);
      case STORAGE_IMAGE, SAMPLED_IMAGE -> {
        if (!(value instanceof DeviceImage image)) throw wrongKind("an image", value);
        yield new Descriptor.Image(texture(image, lifetimes));
      }
      case SAMPLER -> {
        if (!(value instanceof Sampling sampling)) throw wrongKind("a Sampling", value);
        yield new Descriptor.Sampler(sampling);
      }
      case COMBINED_IMAGE_SAMPLER -> {
        if (!(value instanceof CombinedImageSampler sampled)) {
          throw wrongKind("an image with its sampler, from image.sampledBy", value);
        }
        yield new Descriptor.Combined(texture(sampled.image(), lifetimes), sampled.sampling());
      }
      case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER ->
          throw wrong("is of the kind " + binding.kind() + ", which cannot be bound");
    };
  }

  private Descriptor.Range use(Region region, List<Lifetime> lifetimes) {
    region.lifetime().requireUsableBy(context);
    lifetimes.add(region.lifetime());
    return region.range();
  }

  private void requireFit(Elements<?> elements, long bytes) {
    if (elements != accepted) Blocks.require(binding.type(), elements);
    accepted = elements;
    if (bytes < binding.type().size()) {
      throw wrong(
          "needs at least %d bytes, but got %s[%d], which has %d"
              .formatted(binding.type().size(), elements.name(), bytes / elements.stride(), bytes));
    }
    requireWithinLimit(bytes);
  }

  private void requireWithinLimit(long bytes) {
    DeviceLimits limits = context.info.limits();
    long limit = isUniform() ? limits.maxUniformBufferBytes() : limits.maxStorageBufferBytes();
    if (bytes > limit) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          String.format(
              Locale.ROOT,
              "%s has %,d bytes, but %s binds at most %,d as one %s buffer: pass a slice",
              subject,
              bytes,
              context.info,
              limit,
              isUniform() ? "uniform" : "storage"));
    }
  }

  private void requireAligned(Descriptor.Range range) {
    DeviceLimits limits = context.info.limits();
    int alignment = isUniform() ? limits.uniformAlignment() : limits.storageAlignment();
    if (range.offset() % alignment != 0) {
      throw wrong(
          "is a slice that starts at byte %d, but %s needs a multiple of %d"
              .formatted(range.offset(), context.info, alignment));
    }
  }

  private Descriptor texels(@Nullable Object value, List<Lifetime> lifetimes) {
    Optional<TexelFormat> declared = TexelFormat.of(imageType().format());
    TexelBuffer texels;
    if (value instanceof TexelBuffer given) texels = given;
    else if (value instanceof DeviceBuffer<?> plain && declared.isPresent()) {
      texels = new TexelBuffer(plain, declared.get());
    } else throw wrongKind("a TexelBuffer", value);
    requireFormat(texels.format());
    Descriptor.Range range = use(texels.buffer().region, lifetimes);
    if (range.bytes() == 0 || range.bytes() % texels.format().bytes() != 0) {
      throw wrong("needs one or more whole " + texels.format() + " texels, not " + texels.buffer());
    }
    return new Descriptor.Texels(range, texels.format());
  }

  private Texture texture(DeviceImage image, List<Lifetime> lifetimes) {
    use(image.region, lifetimes);
    requireFormat(image.format());
    DataType.Image type = imageType();
    ImageShape shape = image.shape();
    boolean fits =
        switch (shape.kind()) {
          case LINE -> type.dim() == Dim.Dim1D && !type.arrayed();
          case PLANE -> type.dim() == Dim.Dim2D && !type.arrayed();
          case LAYERS -> type.dim() == Dim.Dim2D && type.arrayed();
          case VOLUME -> type.dim() == Dim.Dim3D;
        };
    if (!fits || type.multisampled() != (shape.samples() > 1)) {
      throw wrong(
          "is %s, but got a %s%s image"
              .formatted(
                  type.describe(), shape.samples() > 1 ? "multisampled " : "", shape.kind()));
    }
    return image.texture;
  }

  private void requireFormat(TexelFormat format) {
    DataType.Image type = imageType();
    DataType.Scalar.Kind seen =
        switch (format.encoding()) {
          case UNORM, SNORM, FLOAT -> DataType.Scalar.Kind.FLOAT;
          case UINT -> DataType.Scalar.Kind.UNSIGNED;
          case SINT -> DataType.Scalar.Kind.SIGNED;
        };
    if (type.format() != ImageFormat.Unknown) {
      Optional<TexelFormat> declared = TexelFormat.of(type.format());
      if (declared.equals(Optional.of(format))) return;
      String wanted = declared.map(TexelFormat::name).orElse(type.format().toString());
      throw wrong("has the format " + wanted + ", but got " + format);
    }
    if (seen != type.texel().kind() || type.texel().bits() == Long.SIZE) {
      throw wrong("has texels of " + type.texel().describe() + ", but got " + format);
    }
  }

  private DataType.Image imageType() {
    return (DataType.Image) binding.type();
  }

  private IllegalArgumentException wrongKind(String wanted, @Nullable Object value) {
    return wrong("is " + wanted + ", but got " + Mismatch.describe(value));
  }

  private IllegalArgumentException wrong(String complaint) {
    return new IllegalArgumentException(subject + " " + complaint);
  }
}
