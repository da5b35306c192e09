package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.inspect.DepthComparisons;
import dev.jspirv.vulkan.internal.marshal.BlockElements;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.marshal.ValueCodec;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks Java values against one binding, and turns them into descriptors. */
final class Binder {
  private final DeviceState state;
  private final Binding binding;
  private final String subject;
  private final DepthComparisons.Use sampledAs;
  private final DeviceResource.Unwrapper handles;

  /**
   * The last elements found to fit; a repeated dispatch need not compare layouts again. It keeps no
   * class alive.
   */
  private volatile WeakReference<BufferElements<?>> accepted = new WeakReference<>(null);

  Binder(
      DeviceState state,
      Binding binding,
      String subject,
      DepthComparisons.Use sampledAs,
      DeviceResource.Unwrapper handles) {
    this.sampledAs = sampledAs;
    this.handles = handles;
    this.state = state;
    this.binding = binding;
    this.subject = subject;
  }

  /** Whether a value can only be meant for a binding. */
  boolean isResource(@Nullable Object value) {
    return handles.unwrap(value).isPresent()
        || (value instanceof List<?> list && !list.isEmpty() && isResource(list.getFirst()));
  }

  Argument bind(@Nullable Object value) {
    try {
      boolean buffer = isUniform() || binding.kind() == Binding.Kind.STORAGE_BUFFER;
      if (buffer && binding.count() == 1 && value != null && !isResource(value)) {
        if (HostMemory.isMemory(value)) return hostMemory(value);
        if (isUniform()) return uniform(value);
        if (value instanceof HostBuffer data) {
          requireWithinLimit(data.bytes(), ": work on it in parts");
          return new Argument.Sorted(data);
        }
        if (value instanceof Object[]
            && (ObjectTable.holds(binding, ObjectTable.ROW)
                || ObjectTable.holds(binding, ObjectTable.LINK))) {
          return new Argument.Nested(value);
        }
        if (value.getClass().isArray()) return hostArray(value);
      }
      if (buffer && binding.count() == 1 && !isResource(value)) throw notABuffer(value);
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
    long size = BlockLayout.roundUp(binding.type().size(), BlockLayout.ROW);
    requireWithinLimit(size, "");
    byte[] bytes = new byte[(int) size];
    ValueCodec.put(BufferElements.littleEndian(bytes), 0, binding.type(), value);
    return new Argument.Uniform(bytes, value);
  }

  private Argument hostArray(Object array) {
    Class<?> element = array.getClass().componentType();
    if (!BufferElements.holdsValuesOf(element)) throw notABuffer(array);
    BufferElements<?> elements =
        element.isRecord()
            ? BlockElements.recordsOf(binding.type(), element)
            : BufferElements.of(array.getClass());
    requireFit(elements, (long) Array.getLength(array) * elements.stride(), "upload it and ");
    return Argument.HostArray.of(subject, array, elements);
  }

  private Argument hostMemory(Object value) {
    if (ObjectTable.holds(binding, ObjectTable.ROW)
        || ObjectTable.holds(binding, ObjectTable.LINK)) {
      throw wrongKind("an array of arrays or of objects", value);
    }
    Argument.Memory host = Argument.Memory.of(subject, value, binding.used().writes());
    requireFit(host.elements(), host.bytes(), "upload it and ");
    return host.inDeviceOrder(binding.type());
  }

  private Descriptor descriptor(@Nullable Object value, List<Lifetime> lifetimes) {
    DeviceResource resource = handles.unwrap(value).orElse(null);
    return switch (binding.kind()) {
      case STORAGE_BUFFER, UNIFORM_BUFFER -> {
        if (!(resource instanceof DeviceResource.Buffer buffer)) throw notABuffer(value);
        Descriptor.Range range = use(buffer.view(), lifetimes);
        requireFit(buffer.elements(), range.bytes(), "");
        requireAligned(range);
        yield range;
      }
      case STORAGE_TEXEL_BUFFER, UNIFORM_TEXEL_BUFFER -> texels(resource, value, lifetimes);
      case STORAGE_IMAGE, SAMPLED_IMAGE -> {
        if (!(resource instanceof DeviceResource.Image image)) {
          throw wrongKind("an image", value, "pass a DeviceImage, from device.image");
        }
        yield new Descriptor.Image(texture(image, lifetimes));
      }
      case SAMPLER -> {
        if (!(resource instanceof DeviceResource.Sampler(Sampling sampling))) {
          throw wrongKind("a Sampling", value, "pass one such as Sampling.LINEAR");
        }
        yield new Descriptor.Sampler(sampler(sampling));
      }
      case COMBINED_IMAGE_SAMPLER -> {
        if (!(resource instanceof DeviceResource.Combined sampled)) {
          throw wrongKind("an image with its sampler, from image.sampledBy", value);
        }
        yield new Descriptor.Combined(
            texture(sampled.image(), lifetimes), sampler(sampled.sampling()));
      }
      case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER ->
          throw wrong("is of the kind " + binding.kind() + ", which cannot be bound");
    };
  }

  private Descriptor.Range use(MemoryView view, List<Lifetime> lifetimes) {
    view.lifetime().requireUsableBy(state);
    lifetimes.add(view.lifetime());
    return view.range();
  }

  /**
   * {@code firstStep} starts the advice: a Java array must be uploaded before it can have views.
   */
  private void requireFit(BufferElements<?> elements, long bytes, String firstStep) {
    if (!accepted.refersTo(elements)) {
      BlockElements.require(
          binding.type(), elements, firstStep + "pass its untyped() view if that is meant");
      accepted = new WeakReference<>(elements);
    }
    if (bytes < binding.type().size()) {
      throw wrong(
          "needs at least %d bytes, but got %s[%d], which has %d"
              .formatted(binding.type().size(), elements.name(), bytes / elements.stride(), bytes));
    }
    requireWithinLimit(bytes, ": " + firstStep + "pass a slice");
  }

  private void requireWithinLimit(long bytes, String advice) {
    Optional<String> excess = BindingLimits.excess(subject, binding.kind(), bytes, state.info);
    if (excess.isPresent()) {
      throw new DeviceException(DeviceException.Reason.LIMIT, excess.get() + advice);
    }
  }

  private void requireAligned(Descriptor.Range range) {
    DeviceLimits limits = state.info.limits();
    int alignment = isUniform() ? limits.uniformAlignment() : limits.storageAlignment();
    if (range.offset() % alignment != 0) {
      throw wrong(
          "is a slice that starts at byte %d, but %s needs a multiple of %d"
              .formatted(range.offset(), state.info, alignment));
    }
  }

  private Descriptor texels(
      @Nullable DeviceResource resource, @Nullable Object value, List<Lifetime> lifetimes) {
    Optional<TexelFormat> declared = TexelFormat.of(imageType().format());
    DeviceResource.Texels texels;
    if (resource instanceof DeviceResource.Texels given) texels = given;
    else if (resource instanceof DeviceResource.Buffer plain && declared.isPresent()) {
      texels = new DeviceResource.Texels(plain, declared.get());
    } else throw wrongKind("a TexelBuffer", value);
    requireFormat(texels.format());
    Descriptor.Range range = use(texels.buffer().view(), lifetimes);
    if (range.bytes() == 0 || range.bytes() % texels.format().bytes() != 0) {
      throw wrong("needs one or more whole " + texels.format() + " texels, not " + texels.buffer());
    }
    return new Descriptor.Texels(range, texels.format());
  }

  private Sampling sampler(Sampling given) {
    if (sampledAs == DepthComparisons.Use.COMPARES && given.comparison().isEmpty()) {
      throw wrong("compares depths, so it needs a Sampling from withComparison");
    }
    if (sampledAs == DepthComparisons.Use.SAMPLES && given.comparison().isPresent()) {
      throw wrong("does not compare depths, but got a Sampling from withComparison");
    }
    return given;
  }

  private Texture texture(DeviceResource.Image image, List<Lifetime> lifetimes) {
    use(image.view(), lifetimes);
    if (sampledAs == DepthComparisons.Use.COMPARES && !image.texture().format().isDepth()) {
      throw wrong("is compared as depths, but got the format " + image.texture().format());
    }
    if (binding.kind() == Binding.Kind.STORAGE_IMAGE && !image.texture().format().isStorable()) {
      throw wrong("is a storage image, which cannot have the format " + image.texture().format());
    }
    requireFormat(image.texture().format());
    DataType.Image type = imageType();
    ImageShape shape = image.texture().shape();
    boolean fits =
        switch (shape.kind()) {
          case LINE -> type.dim() == Dim.Dim1D && !type.arrayed();
          case PLANE -> type.dim() == Dim.Dim2D && !type.arrayed();
          case LAYERS -> type.dim() == Dim.Dim2D && type.arrayed();
          case VOLUME -> type.dim() == Dim.Dim3D;
          case CUBE -> type.dim() == Dim.Cube && !type.arrayed();
          case CUBES -> type.dim() == Dim.Cube && type.arrayed();
        };
    if (!fits || type.multisampled() != (shape.samples() > 1)) {
      throw wrong(
          "is %s, but got a %s%s image"
              .formatted(
                  type.describe(), shape.samples() > 1 ? "multisampled " : "", shape.kind()));
    }
    return image.texture();
  }

  private void requireFormat(TexelFormat format) {
    DataType.Image type = imageType();
    if (type.format() != ImageFormat.Unknown) {
      Optional<TexelFormat> declared = TexelFormat.of(type.format());
      if (declared.equals(Optional.of(format))) return;
      String wanted = declared.map(TexelFormat::name).orElse(type.format().toString());
      throw wrong("has the format " + wanted + ", but got " + format);
    }
    if (seenAs(format) != type.texel().kind() || type.texel().bits() == Long.SIZE) {
      throw wrong("has texels of " + type.texel().describe() + ", but got " + format);
    }
  }

  /** The kind of number that a shader has for a channel. */
  static DataType.Scalar.Kind seenAs(TexelFormat format) {
    return switch (format.encoding()) {
      case UNORM, SNORM, FLOAT -> DataType.Scalar.Kind.FLOAT;
      case UINT -> DataType.Scalar.Kind.UNSIGNED;
      case SINT -> DataType.Scalar.Kind.SIGNED;
    };
  }

  private DataType.Image imageType() {
    return (DataType.Image) binding.type();
  }

  private IllegalArgumentException notABuffer(@Nullable Object value) {
    String advice = "";
    if (value instanceof Object[] array && array.getClass().componentType().isArray()) {
      advice = ": flatten it into one array";
    } else if (value instanceof Object[] || value instanceof Collection<?>) {
      advice = ": pass an array of primitives or of records";
    } else if (HostMemory.isMemory(value)) {
      advice = ": write it to a DeviceBuffer, and pass that";
    }
    return wrong("is a buffer, but got " + Mismatch.describe(value) + advice);
  }

  private IllegalArgumentException wrongKind(String wanted, @Nullable Object value) {
    return wrong("is " + wanted + ", but got " + Mismatch.describe(value));
  }

  private IllegalArgumentException wrongKind(String wanted, @Nullable Object value, String fix) {
    return wrong("is " + wanted + ", but got " + Mismatch.describe(value) + ": " + fix);
  }

  private IllegalArgumentException wrong(String complaint) {
    return new IllegalArgumentException(subject + " " + complaint);
  }
}
