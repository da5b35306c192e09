package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.generate.Verdict.Passes;
import dev.jspirv.conformance.irprograms.evaluator.Cell;
import dev.jspirv.conformance.irprograms.evaluator.Evaluator;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.conformance.irprograms.model.Texels;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs one lowered program on a device, and compares every buffer with the evaluator's. */
final class Execution {
  private final Device device;
  private final TestProgram source;
  private final Map<String, Cell> memory;
  private final Map<String, DeviceInts> buffers = new HashMap<>();
  private final List<DeviceImage> images = new ArrayList<>();

  private Execution(Device device, TestProgram source) {
    this.device = device;
    this.source = source;
    this.memory = Evaluator.initialMemory(source);
  }

  static Verdict check(Device device, TestProgram source, SpirvSource lowered) {
    Execution execution = new Execution(device, source);
    try (Program program = device.program(lowered, options(source))) {
      Grid grid = source.grid();
      Dispatch dispatch = program.groups(grid.groups(0), grid.groups(1), grid.groups(2));
      for (Resource resource : source.resources()) {
        dispatch = execution.bind(dispatch, program, resource);
      }
      dispatch.run();
      Evaluator.execute(source, program.subgroupSize(), execution.memory);
      return execution.compare();
    } finally {
      execution.buffers.values().forEach(DeviceInts::close);
      execution.images.forEach(DeviceImage::close);
    }
  }

  private static ProgramOptions options(TestProgram source) {
    ProgramOptions options = ProgramOptions.defaults().withEntryPoint(TestProgram.ENTRY);
    for (TestProgram.SpecConstant constant : source.constants()) {
      if (constant.actual() != constant.declared()) {
        options = options.withConstant(constant.name(), boxed(constant.type(), constant.actual()));
      }
    }
    return options;
  }

  private static Object boxed(Scalar type, long bits) {
    if (type == Type.BOOL) return bits != 0;
    if (type == Type.F64) return Numbers.decode(type, bits);
    if (type.isFloat()) return (float) Numbers.decode(type, bits);
    return bits;
  }

  private Dispatch bind(Dispatch dispatch, Program program, Resource resource) {
    Cell cell = memory.get(resource.name());
    if (cell == null) return dispatch;
    if (resource.storage() == Storage.PUSH_CONSTANT) {
      return program.entryPoint().pushConstants().isEmpty()
          ? dispatch
          : dispatch.pushConstants(cell.bytes());
    }
    if (program.entryPoint().bindings().stream()
        .noneMatch(binding -> binding.name().equals(resource.name()))) {
      return dispatch;
    }
    if (resource.storage() == Storage.UNIFORM_CONSTANT) {
      return dispatch.arg(resource.name(), opaque(resource.type(), cell));
    }
    DeviceInts buffer = device.upload(cell.words());
    buffers.put(resource.name(), buffer);
    return dispatch.arg(
        resource.name(),
        resource.storage() == Storage.PHYSICAL ? new long[] {buffer.address()} : buffer.untyped());
  }

  private Object opaque(Type type, Cell contents) {
    Optional<Texels> found = Texels.of(type);
    if (found.isEmpty()) return Sampling.NEAREST;
    Texels texels = found.get();
    int side = Grid.imageSide(texels.dimension());
    ImageShape shape =
        switch (texels.dimension()) {
          case D1 -> ImageShape.line(side);
          case D2 -> ImageShape.plane(side, side);
          case D3 -> ImageShape.volume(side, side, side);
          case D2_ARRAY, CUBE -> ImageShape.layers(side, side, side);
        };
    String suffix = texels.component().isFloat() ? "F" : texels.component().isSigned() ? "I" : "UI";
    String format =
        type instanceof Type.StorageImage storage ? storage.format().name() : "RGBA32" + suffix;
    DeviceImage image = device.image(TexelFormat.valueOf(format), shape);
    images.add(image);
    if (type instanceof Type.StorageImage) return image;
    image.write(contents.bytes().duplicate());
    return type instanceof Type.CombinedImageSampler ? image.sampledBy(Sampling.NEAREST) : image;
  }

  private Verdict compare() {
    int compared = 0;
    for (Resource resource : source.resources()) {
      DeviceInts buffer = buffers.get(resource.name());
      if (buffer == null) continue;
      Cell expected = Objects.requireNonNull(memory.get(resource.name()));
      int[] words = buffer.read();
      compared += words.length;
      if (Arrays.equals(words, expected.words())) continue;
      double tolerance =
          resource.role() instanceof Resource.Approximate(double allowed) ? allowed : 0;
      Optional<String> difference = difference(expected, expected.in(words), tolerance);
      if (difference.isPresent()) {
        return new Fails(
            "different result", resource.name() + difference.get() + " on " + device.info());
      }
    }
    return new Passes(compared, 0);
  }

  /** The path to the first scalar that differs, and its two values. Padding may hold anything. */
  private static Optional<String> difference(Cell expected, Cell seen, double tolerance) {
    if (!(expected.type() instanceof Scalar scalar)) {
      return IntStream.range(0, expected.length())
          .boxed()
          .flatMap(
              i ->
                  difference(expected.at(i), seen.at(i), tolerance)
                      .map(rest -> "[" + i + "]" + rest)
                      .stream())
          .findFirst();
    }
    long wanted = expected.load().bits();
    long got = seen.load().bits();
    if (!scalar.isFloat()) {
      return wanted == got
          ? Optional.empty()
          : Optional.of(" should be " + wanted + " but is " + got);
    }
    double x = Numbers.decode(scalar, wanted);
    double y = Numbers.decode(scalar, got);
    boolean near = tolerance > 0 && Math.abs(x - y) <= tolerance * (1 + Math.abs(x));
    return near || Double.compare(x, y) == 0
        ? Optional.empty()
        : Optional.of(" should be " + x + " but is " + y);
  }
}
