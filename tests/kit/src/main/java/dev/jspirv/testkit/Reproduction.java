package dev.jspirv.testkit;

import static java.util.stream.Collectors.joining;

import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.admit.ModuleLookup;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.ValueCodec;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writes the {@code jspirv run} command that repeats a pass, and the files that it names. */
record Reproduction(PassRecord pass, FailureFiles files) {
  private static final int LONGEST_LIST = 160;

  String command(Target target) throws IOException {
    List<String> words = new ArrayList<>(List.of("jspirv", "run"));
    words.add(files.save(pass.name(), ".spv", pass.module().module().toBytes()));
    pass.entryPoint().ifPresent(name -> words.addAll(List.of("--kernel", name)));
    Extent size = pass.requiredSize().extent();
    words.add(pass.requiredSize().inGroups() ? "--groups" : "--threads");
    words.add((size.x() + "," + size.y() + "," + size.z()).replaceAll("(,1)+$", ""));
    words.addAll(target.flags());
    pass.constants().forEach((name, value) -> words.add(constant(name, value)));
    for (Map.Entry<String, Object> argument : pass.arguments().entrySet()) {
      String name = argument.getKey();
      Optional<Binding> binding = ArgumentNames.binding(pass, name);
      if (binding.isPresent()) {
        words.add(name + "=" + resource(name, binding.get(), argument.getValue()));
      } else {
        words.addAll(pushed(name, argument.getValue()));
      }
    }
    for (String name : pass.arguments().keySet()) {
      if (ArgumentNames.binding(pass, name).filter(b -> b.used().writes()).isPresent()) {
        words.addAll(List.of("--print", name));
      }
    }
    return words.stream().map(Reproduction::quote).collect(joining(" "));
  }

  private String resource(String name, Binding binding, Object value) throws IOException {
    if (value instanceof Sampling sampling) {
      if (!sampling.equals(Sampling.of(sampling.filter(), sampling.u()))) {
        throw new IllegalArgumentException("the command line has no sampler whose edges differ");
      }
      return (sampling.filter() + "-" + sampling.u()).toLowerCase(Locale.ROOT);
    }
    if (value instanceof Picture picture) {
      String size = picture.width() + "x" + picture.height();
      return "linear:rgba8:" + size + ":@" + files.save(name, ".bin", texels(picture));
    }
    if (binding.kind() != Binding.Kind.STORAGE_BUFFER) return list(value, binding.type());

    byte[] bytes = value instanceof Record[] records ? layOut(name, records) : pack(value);
    int length = AnyArray.of(value).size();
    if (fillsOneElementEach(binding, length, bytes)) {
      if (Arrays.equals(bytes, new byte[bytes.length])) return "zeros:" + length;
      // Raw bytes mean the same whatever type the module gives them; a list may not.
      if (pass.isJava() && length <= LONGEST_LIST && !AnyArray.of(value).contains(null)) {
        String list = list(value, binding.type());
        if (list.length() <= LONGEST_LIST) return list;
      }
    }
    return "@" + files.save(name, ".bin", bytes);
  }

  private static String list(Object value, DataType type) {
    return String.join(",", NumberLists.of(value, type));
  }

  /** A number names a binding on the command line, and so may a constant's own name. */
  private String constant(String key, Object value) {
    SpecConstant constant = ModuleLookup.constant(pass.name(), ArgumentNames.reflection(pass), key);
    var parameter = new EntryParameter.Constant(constant);
    boolean distinct =
        constant.name().equals(key) && ArgumentNames.parameters(pass).named(key).isEmpty();
    return (distinct ? key : parameter.slot()) + "=" + list(value, constant.type());
  }

  /** One push constant, or each member where the whole block was given. */
  private List<String> pushed(String name, Object value) {
    List<String> words = new ArrayList<>();
    List<EntryParameter> members =
        ArgumentNames.standingFor(ArgumentNames.specializedParameters(pass), name);
    if (members.isEmpty()) throw new IllegalArgumentException("there is no parameter " + name);
    List<Object> rest = AnyArray.scalars(value).toList();
    for (EntryParameter member : members) {
      int count = NumberLists.scalarsOf(member.type()).size();
      words.add(member.label() + "=" + list(rest.subList(0, count), member.type()));
      rest = rest.subList(count, rest.size());
    }
    return words;
  }

  private static boolean fillsOneElementEach(Binding binding, int length, byte[] bytes) {
    return binding.type().size() == 0
        && binding.runtimeArray().filter(a -> a.stride() * length == bytes.length).isPresent();
  }

  private byte[] layOut(String name, Record[] records) {
    try (Device checker = Device.checker()) {
      Class<? extends Record> type = records.getClass().componentType().asSubclass(Record.class);
      return write(OnDevice.program(pass, checker).records(name, type, records.length), records);
    }
  }

  @SuppressWarnings("unchecked") // The buffer was made for this array's component type.
  private static <R extends Record> byte[] write(DeviceRecords<R> buffer, Record[] records) {
    // A null element is zeros, which the buffer has already.
    for (int i = 0; i < records.length; i++) {
      if (records[i] != null) buffer.write(i, (R[]) records, i, 1);
    }
    return buffer.asBytes().read();
  }

  private static byte[] pack(Object primitives) {
    DataType.Scalar element = ScalarFormat.ofJava(primitives.getClass().componentType()).type();
    int length = Array.getLength(primitives);
    byte[] bytes = new byte[Math.toIntExact(length * element.size())];
    ValueCodec.put(
        BufferElements.littleEndian(bytes),
        0,
        new DataType.Array(element, length, element.size()),
        primitives);
    return bytes;
  }

  private static byte[] texels(Picture picture) {
    int[] pixels = picture.argb();
    ByteBuffer rgba = ByteBuffer.allocate(pixels.length * Integer.BYTES);
    for (int argb : pixels) rgba.putInt(Integer.rotateLeft(argb, Byte.SIZE));
    return rgba.array();
  }

  private static String quote(String word) {
    return word.matches("[\\w@=:,./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
