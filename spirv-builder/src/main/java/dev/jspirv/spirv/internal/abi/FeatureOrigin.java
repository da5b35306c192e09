package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The first place in the source that needs a device feature: "Features" in docs/abi.md.
 *
 * @param feature its Vulkan name
 * @param places the line first, then its callers, each as {@code File.java:12}
 */
public record FeatureOrigin(String feature, List<String> places) {
  private static final String MARK = "jspirv.feature/1";

  /** These two limits keep the string within one instruction. */
  private static final int MOST_PLACES = 32;

  private static final int LONGEST_PLACE = 1024;

  /** The text of its {@code OpString}. */
  public String encode() {
    List<Object> fields = new ArrayList<>(List.of(MARK, feature));
    for (String place : places.subList(0, Math.min(places.size(), MOST_PLACES))) {
      fields.add(place.length() <= LONGEST_PLACE ? place : "");
    }
    return AbiString.join(fields);
  }

  /** What a module says of a feature. It serves only messages, so another version is ignored. */
  public static Optional<FeatureOrigin> of(SpirvModule module, DeviceFeature feature) {
    for (Instruction at : module.section(Section.DEBUG_SOURCES)) {
      if (at.op() != Op.String) continue;
      List<String> fields = List.of(AbiString.split(new View.OpString(at).string()));
      if (fields.size() > 2 && fields.subList(0, 2).equals(List.of(MARK, feature.vulkanName()))) {
        return Optional.of(new FeatureOrigin(fields.get(1), fields.subList(2, fields.size())));
      }
    }
    return Optional.empty();
  }

  /** As in {@code shaderFloat64 is needed at A.java:3, called from A.java:9}. */
  public String describe() {
    return feature + " is needed at " + String.join(", called from ", places);
  }
}
