package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.internal.GrammarEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** An instruction, enumerant or extended instruction. The enums of this package implement it. */
public interface GrammarItem {
  /** The number that stands for it in a binary. */
  int value();

  /** Its name in assembly text, such as {@code OpIAdd} or {@code 2D}. */
  default String spelling() {
    return Entries.of(this).map(entry -> entry.name).orElse("OpUnknown");
  }

  /**
   * The capabilities of which a module must declare one to use it. For a {@link Capability}, those
   * that it implies.
   */
  default List<Capability> capabilities() {
    // No stream: the IR's table asks for these as a process starts.
    Optional<GrammarEntry> entry = Entries.of(this);
    List<Capability> known = new ArrayList<>();
    for (String name : entry.isPresent() ? entry.get().capabilities() : List.<String>of()) {
      Optional<Capability> capability = Capability.fromSpelling(name);
      if (capability.isPresent()) known.add(capability.get());
    }
    return Collections.unmodifiableList(known);
  }

  /** The extensions of which any one provides it where the core version does not. */
  default List<String> extensions() {
    return Entries.of(this).map(GrammarEntry::extensions).orElse(List.of());
  }

  /** The first core version of SPIR-V that has it, if any does. */
  default Optional<Version> coreSince() {
    return Entries.of(this)
        .map(GrammarEntry::version)
        .filter(version -> !version.isEmpty())
        .map(version -> new Version(version.charAt(0) - '0', version.charAt(2) - '0'));
  }
}
