package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The attributes that come from one vertex buffer: "Attributes" in docs/abi.md.
 *
 * @param name the parameter that takes them
 * @param perInstance whether the buffer has an element for each instance, and not for each vertex
 * @param firstLocation the location of the first
 * @param locations how many locations they take
 */
public record AttributeGroup(String name, boolean perInstance, int firstLocation, int locations) {
  private static final String FAMILY = "jspirv.attributes/";
  private static final String MARK = FAMILY + "1";
  private static final String WELL_FORMED = "[^|]*\\|[^|]*\\|(vertex|instance)(\\|\\d{1,4}){2}";

  /** The text of its {@code OpString}. */
  public String encode() {
    return AbiString.join(
        List.of(MARK, name, perInstance ? "instance" : "vertex", firstLocation, locations));
  }

  /**
   * Those that a module describes, by location; none if another compiler made it.
   *
   * @throws SpirvException if one is malformed or of a later version
   */
  public static List<AttributeGroup> allOf(SpirvModule module) {
    List<AttributeGroup> groups = new ArrayList<>();
    for (Instruction at : module.section(Section.DEBUG_SOURCES)) {
      String text = at.op() == Op.String ? new View.OpString(at).string() : "";
      if (!text.startsWith(FAMILY)) continue;
      String[] fields = AbiString.split(text);
      if (!fields[0].equals(MARK) || !text.matches(WELL_FORMED)) {
        throw new SpirvException(
            "this version of jspirv cannot read the attributes \"" + text + "\"");
      }
      groups.add(
          new AttributeGroup(
              fields[1],
              fields[2].equals("instance"),
              Integer.parseInt(fields[3]),
              Integer.parseInt(fields[4])));
    }
    groups.sort(Comparator.comparingInt(AttributeGroup::firstLocation));
    return List.copyOf(groups);
  }
}
