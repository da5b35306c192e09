package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.vulkan.internal.admit.Argument;
import dev.jspirv.vulkan.internal.admit.ArgumentList;
import dev.jspirv.vulkan.internal.admit.ProgramInterface;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The device's copies of the Java arrays among the arguments of one run. */
final class HostArrays {
  /** Gives the memory for each copy. */
  interface Copies {
    MemoryView allocate(BufferElements<?> elements, long length);
  }

  private final Map<MemoryView, Consumer<MemoryView>> written = new LinkedHashMap<>();
  private final ArgumentList uploaded;

  /** Uploads each array once, however often it is given, to memory that {@code owner} frees. */
  HostArrays(ArgumentList given, PassList owner, Copies memory) {
    ProgramInterface parameters = given.program.parameters;
    IdentityHashMap<Object, MemoryView> copies = new IdentityHashMap<>();
    ArgumentList arguments = given;
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (given.get(i) instanceof Argument.Sorted(HostBuffer data)) {
        MemoryView copy = memory.allocate(BufferElements.BYTES, data.bytes());
        copy.transfer(data::upload);
        if (parameters.binding(i).used().writes()) {
          written.put(copy, view -> view.transfer(data::download));
        }
        arguments = arguments.withUploaded(i, copy);
      }
      if (!(given.get(i) instanceof Argument.Flat host)) continue;
      MemoryView copy = copies.get(host.array());
      if (copy == null) {
        copy = memory.allocate(host.elements(), lengthOf(host));
        host.upload(copy, isRead(given, host.array()));
        copies.put(host.array(), copy);
      }
      if (parameters.binding(i).used().writes()) written.put(copy, host::download);
      arguments = arguments.withUploaded(i, copy);
    }
    uploaded =
        LargeArrays.placed(
            arguments,
            owner,
            (host, level) -> {
              MemoryView copy = copies.get(host.array());
              boolean isNew = copy == null;
              if (copy == null) copy = owner.temporary(host.elements(), lengthOf(host), false);
              copies.put(host.array(), copy);
              if (isNew) host.upload(copy, level.isRead());
              if (level.isWritten()) written.put(copy, host::download);
              return copy;
            });
  }

  private static long lengthOf(Argument.Flat host) {
    return host.bytes() / host.elements().stride();
  }

  /** Whether the kernel reads an array through any of the parameters that it is given for. */
  private static boolean isRead(ArgumentList given, Object array) {
    ProgramInterface parameters = given.program.parameters;
    return IntStream.range(0, parameters.bindingCount)
        .anyMatch(
            i ->
                given.get(i) instanceof Argument.Flat host
                    && host.array() == array
                    && given.reads(i));
  }

  /** The arguments, with the copies in place of the arrays. */
  ArgumentList uploaded() {
    return uploaded;
  }

  /** Reads back the arrays that the kernel may have written. */
  void download(UnaryOperator<MemoryView> source) {
    written.forEach((copy, download) -> download.accept(source.apply(copy)));
  }

  /** The copies that the kernel may write. */
  Set<MemoryView> written() {
    return written.keySet();
  }
}
