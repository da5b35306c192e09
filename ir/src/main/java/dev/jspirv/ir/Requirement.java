package dev.jspirv.ir;

import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.DeviceFeature;

/**
 * Something that a lowered module needs, and the first thing in it that needed it.
 *
 * <p>Later releases may add cases, so give a {@code switch} over one a {@code default}.
 */
public sealed interface Requirement {
  /** The operation or declaration that needed this. */
  String reason();

  /** Where that is. */
  Location location();

  /** A capability that the module declares. */
  record OfCapability(Capability capability, String reason, Location location)
      implements Requirement {}

  /** A SPIR-V extension that the module declares. */
  record OfExtension(String name, String reason, Location location) implements Requirement {}

  /** A feature that the device must have. */
  record OfFeature(DeviceFeature feature, String reason, Location location)
      implements Requirement {}
}
