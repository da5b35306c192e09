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
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.Topology;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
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
    try {
      return source.grid().draws() ? execution.draw(lowered) : execution.dispatch(lowered);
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

  private Verdict dispatch(SpirvSource lowered) {
    try (Program program = device.program(lowered, options(source))) {
      Grid grid = source.grid();
      Dispatch dispatch = program.groups(grid.groups(0), grid.groups(1), grid.groups(2));
      bind(dispatch, program.entryPoint(), Dispatch::arg, Dispatch::pushConstants).run();
      Evaluator.execute(source, program.subgroupSize(), memory);
      return compare();
    }
  }

  private Verdict draw(SpirvSource lowered) {
    boolean isVertex = source.grid().stage() == ExecutionModel.Vertex;
    ProgramOptions own = options(source);
    ProgramOptions partner = ProgramOptions.defaults().withEntryPoint(ShaderEmitter.PARTNER);
    try (DrawProgram program =
            device.drawProgram(
                lowered, isVertex ? own : partner, lowered, isVertex ? partner : own);
        DeviceImage picture =
            device.image(TexelFormat.RGBA32UI, Grid.PICTURE_SIDE, Grid.PICTURE_SIDE)) {
      Draw draw =
          bind(
              program.vertices(isVertex ? Grid.GROUP_SIZE : 3).into(picture),
              program.entryPoints().get(isVertex ? 0 : 1),
              Draw::arg,
              Draw::pushConstants);
      if (isVertex) {
        drawPoints(draw);
      } else {
        draw.viewport(0, 0, 2 * Grid.PICTURE_SIDE, 2 * Grid.PICTURE_SIDE).run();
      }
      Evaluator.execute(source, 1, memory);
      Resource painted =
          source.resources().stream()
              .filter(each -> each.role() instanceof Resource.Painted)
              .findFirst()
              .orElseThrow();
      Cell expected = Objects.requireNonNull(memory.get(painted.name()));
      Verdict ofBuffers = compare();
      return difference(expected, expected.in(picture.readInts()), 0)
          .filter(unused -> ofBuffers instanceof Passes)
          .<Verdict>map(
              where -> new Fails("different picture", "pixel " + where + " on " + device.info()))
          .orElse(ofBuffers);
    }
  }

  /** One instance at a time, whose two attributes both hold the centres of its pixels. */
  private void drawPoints(Draw draw) {
    for (int instance = 0; instance < Grid.GROUPS; instance++) {
      float[] centres = new float[4 * Grid.GROUP_SIZE];
      for (int i = 0; i < centres.length; i++) {
        int pixel = instance * Grid.GROUP_SIZE + i / 4;
        centres[i] = 0.5f + (i % 2 == 0 ? pixel % Grid.PICTURE_SIDE : pixel / Grid.PICTURE_SIDE);
      }
      try (DeviceFloats attributes = device.upload(centres)) {
        draw.topology(Topology.POINTS).instances(instance, 1).attributes(attributes).run();
      }
    }
  }

  /** Gives a named argument to a dispatch or to a draw. */
  private interface Naming<C> {
    C arg(C call, String name, Object value);
  }

  private <C> C bind(
      C unbound, EntryPoint entry, Naming<C> naming, BiFunction<C, ByteBuffer, C> push) {
    C call = unbound;
    for (Resource resource : source.resources()) {
      Cell cell = memory.get(resource.name());
      if (cell == null) continue;
      if (resource.storage() == Storage.PUSH_CONSTANT) {
        if (entry.pushConstants().isPresent()) call = push.apply(call, cell.bytes());
      } else if (entry.bindings().stream()
          .anyMatch(binding -> binding.name().equals(resource.name()))) {
        call = naming.arg(call, resource.name(), argument(resource, cell));
      }
    }
    return call;
  }

  private Object argument(Resource resource, Cell cell) {
    if (resource.storage() == Storage.UNIFORM_CONSTANT) return opaque(resource.type(), cell);
    DeviceInts buffer = device.upload(cell.words());
    buffers.put(resource.name(), buffer);
    return resource.storage() == Storage.PHYSICAL
        ? new long[] {buffer.address()}
        : buffer.untyped();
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
