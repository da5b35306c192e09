package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.abi.AttributeGroup;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.inspect.LocationSlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches buffers with the inputs of a vertex shader. */
public final class AttributeFeeds {
  /** A scalar or a vector in a buffer's element. */
  private record Field(String name, long offset, DataType.Scalar scalar, int count) {}

  private static final String ONE_BUFFER_EACH =
      ": one buffer fills a whole @Attributes parameter, so take a parameter for each buffer";

  private AttributeFeeds() {}

  /** The draw with a buffer for the next inputs that have none. */
  public static DrawCall next(DrawCall call, DeviceResource.Buffer buffer, boolean perInstance) {
    LoadedProgram program = call.program();
    List<LocationSlot> free =
        inputsOf(program).stream()
            .filter(input -> call.geometry().attributeAt(input.location()).isEmpty())
            .toList();
    if (free.isEmpty()) {
      throw program.wrong(
          "has no attributes left for "
              + buffer
              + ": each call of attributes adds buffers, and replaces none");
    }
    int first = free.getFirst().location();
    Optional<AttributeGroup> group =
        AttributeGroup.allOf(program.stages.getFirst().module()).stream()
            .filter(declared -> declared.firstLocation() == first)
            .findFirst();
    if (group.isPresent()) {
      if (perInstance && !group.get().perInstance()) {
        throw program.wrong(
            "takes `"
                + group.get().name()
                + "` for each vertex: mark it @Attributes(perInstance = true)");
      }
      free =
          free.stream()
              .filter(input -> input.location() < first + group.get().locations())
              .toList();
    }
    boolean instanced = group.map(AttributeGroup::perInstance).orElse(perInstance);
    DataType element = buffer.elements().type();
    Deque<Field> fields = new ArrayDeque<>();
    int stride =
        element instanceof DataType.Scalar
            ? interleave(program, buffer, free, fields)
            : buffer.elements().stride();
    if (fields.isEmpty()) flatten(buffer.elements().name(), element, 0, fields);
    DrawCall fed = call.using(buffer.view().lifetime());
    for (LocationSlot input : free) {
      if (fields.isEmpty() && group.isEmpty()) break;
      Field field =
          take(fields, input)
              .orElseThrow(
                  () ->
                      program.wrong(
                          "reads %s, but %s has %s there%s"
                              .formatted(
                                  input.describe(),
                                  buffer,
                                  fields.isEmpty() ? "nothing" : describe(fields.getFirst()),
                                  fields.isEmpty() ? ONE_BUFFER_EACH : "")));
      fed =
          one(
              fed,
              new Geometry.Attribute(
                  input.location(),
                  buffer.view().range(),
                  field.offset,
                  stride,
                  instanced,
                  formatOf(field.scalar, input.scalar()).orElseThrow(),
                  field.count));
    }
    if (!fields.isEmpty()) {
      throw program.wrong(
          "has no attribute for "
              + describe(fields.getFirst())
              + " of "
              + buffer
              + ": take the whole record in the shader, used or not; or use attribute with a layout");
    }
    return fed;
  }

  /** The draw with one more attribute, which is checked against the input at its location. */
  public static DrawCall one(DrawCall call, Geometry.Attribute attribute) {
    LoadedProgram program = call.program();
    List<LocationSlot> inputs = inputsOf(program);
    LocationSlot input =
        inputs.stream()
            .filter(slot -> slot.location() == attribute.location())
            .findFirst()
            .orElseThrow(
                () ->
                    program.wrong(
                        "has no attribute at location %d; it has %s"
                            .formatted(attribute.location(), describe(inputs))));
    if (input.scalar().bits() == Long.SIZE) {
      throw new DeviceException(
          DeviceException.Reason.UNSUPPORTED,
          "%s reads %s, but an attribute has at most 32 bits: read it from a storage buffer"
              .formatted(program.name, input.describe()));
    }
    if (Binder.seenAs(attribute.format()) != input.scalar().kind()) {
      throw program.wrong("reads %s, but got %s".formatted(input.describe(), attribute.format()));
    }
    long start = attribute.buffer().offset() + attribute.offset();
    if (start % (attribute.format().channelBits() / Byte.SIZE) != 0) {
      throw program.wrong(
          "reads %s, which cannot start at byte %d".formatted(input.describe(), start));
    }
    return call.with(call.geometry().with(attribute));
  }

  /** Throws unless each input has a buffer, which is long enough for counts that are known. */
  static void requireComplete(DrawCall call) {
    LoadedProgram program = call.program();
    Geometry geometry = call.geometry();
    List<LocationSlot> missing = new ArrayList<>();
    for (LocationSlot input : inputsOf(program)) {
      Optional<Geometry.Attribute> attribute = geometry.attributeAt(input.location());
      if (attribute.isEmpty()) missing.add(input);
      else if (!geometry.isEmpty()) {
        requireLength(program, geometry, input, attribute.get());
      }
    }
    if (!missing.isEmpty()) {
      throw program.wrong("got no buffer for " + describe(missing) + ": give one with attributes");
    }
    if (!geometry.isEmpty()
        && geometry.indices().filter(indices -> indices.length() == 0).isPresent()) {
      throw program.wrong("has an empty buffer of indices");
    }
  }

  private static void requireLength(
      LoadedProgram program, Geometry geometry, LocationSlot input, Geometry.Attribute attribute) {
    long needed = 1;
    if (geometry.counts() instanceof Geometry.Direct direct) {
      if (attribute.perInstance()) needed = direct.firstInstance() + direct.instances();
      else if (geometry.indices().isEmpty()) {
        needed = direct.first() + direct.count();
      }
    }
    if (attribute.length() >= needed) return;
    throw program.wrong(
        "reads %s for %s %d, but its buffer has only %d"
            .formatted(
                input.describe(),
                attribute.perInstance() ? "instance" : "vertex",
                needed - 1,
                attribute.length()));
  }

  /** One for each location. Inputs that share a location are one vector to a buffer. */
  private static List<LocationSlot> inputsOf(LoadedProgram program) {
    Map<Integer, LocationSlot> byLocation = new TreeMap<>();
    for (LocationSlot slot : LocationSlot.of(program.entries.getFirst().inputs())) {
      byLocation.put(
          slot.location(),
          new LocationSlot(
              slot.variable(), slot.location(), 0, slot.scalar(), slot.component() + slot.count()));
    }
    return List.copyOf(byLocation.values());
  }

  /** Lays the inputs side by side in a buffer of numbers, and gives the stride. */
  private static int interleave(
      LoadedProgram program,
      DeviceResource.Buffer buffer,
      List<LocationSlot> inputs,
      Deque<Field> fields) {
    DataType.Scalar number = (DataType.Scalar) buffer.elements().type();
    if (number.bits() != Integer.SIZE) {
      throw program.wrong(
          "cannot tell how "
              + buffer
              + " holds its attributes: pass records, floats or ints, or use attribute with a layout");
    }
    int stride = 0;
    for (LocationSlot input : inputs) {
      fields.add(new Field("", stride, number, input.count()));
      stride += input.count() * Integer.BYTES;
    }
    if (buffer.view().bytes() % stride != 0) {
      throw program.wrong(
          "reads %d numbers at a time (%s), so it cannot take %s"
              .formatted(stride / Integer.BYTES, describe(inputs), buffer));
    }
    return stride;
  }

  private static void flatten(String name, DataType type, long offset, Deque<Field> fields) {
    switch (type) {
      case DataType.Scalar scalar -> fields.add(new Field(name, offset, scalar, 1));
      case DataType.Vector vector ->
          fields.add(new Field(name, offset, vector.component(), vector.count()));
      default -> {
        for (int i = 0; i < TypeParts.count(type); i++) {
          String step =
              type instanceof DataType.Struct struct
                  ? "." + struct.members().get(i).name()
                  : "[" + i + "]";
          flatten(name + step, TypeParts.part(type, i), offset + TypeParts.offset(type, i), fields);
        }
      }
    }
  }

  /** Takes the next vector, or else the next scalars, as a user's own vector record has them. */
  private static Optional<Field> take(Deque<Field> fields, LocationSlot input) {
    Field first = fields.peekFirst();
    if (first == null || formatOf(first.scalar, input.scalar()).isEmpty()) return Optional.empty();
    if (first.count == input.count()) return Optional.of(fields.removeFirst());
    List<Field> run = fields.stream().limit(input.count()).toList();
    boolean adjacent =
        run.size() == input.count()
            && IntStream.range(0, run.size())
                .allMatch(
                    i ->
                        run.get(i).count == 1
                            && run.get(i).scalar.equals(first.scalar)
                            && run.get(i).offset == first.offset + i * first.scalar.size());
    if (!adjacent) return Optional.empty();
    run.forEach(field -> fields.removeFirst());
    return Optional.of(new Field(first.name, first.offset, first.scalar, input.count()));
  }

  /**
   * The format that gives a shader a stored number unchanged. Java has no unsigned int, so an int
   * suits both kinds.
   */
  private static Optional<TexelFormat> formatOf(DataType.Scalar stored, DataType.Scalar read) {
    boolean integers =
        stored.kind() != DataType.Scalar.Kind.FLOAT && read.kind() != DataType.Scalar.Kind.FLOAT;
    if (stored.kind() != read.kind() && !(integers && stored.bits() == Integer.SIZE)) {
      return Optional.empty();
    }
    return Stream.of(TexelFormat.values())
        .filter(
            format ->
                format.channels() == 4
                    && format.channelBits() == stored.bits()
                    && Binder.seenAs(format) == read.kind())
        .filter(format -> format.isInteger() || format.encoding() == TexelFormat.Encoding.FLOAT)
        .findFirst();
  }

  private static String describe(Field field) {
    DataType type =
        field.count == 1 ? field.scalar : new DataType.Vector(field.scalar, field.count);
    return (type.describe() + " " + field.name).strip();
  }

  private static String describe(List<LocationSlot> inputs) {
    return inputs.isEmpty()
        ? "none"
        : inputs.stream().map(LocationSlot::describe).collect(Collectors.joining(", "));
  }
}
