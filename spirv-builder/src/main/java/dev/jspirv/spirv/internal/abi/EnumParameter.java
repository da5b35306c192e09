package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The enums whose ordinals a parameter holds: "Enums" in docs/abi.md.
 *
 * @param sizes the number of constants in each, by its binary name
 */
public record EnumParameter(String name, Map<String, Integer> sizes) {
  private static final String TAG = "jspirv.enums/1";

  /** One that also takes the enums of another. */
  public EnumParameter with(EnumParameter other) {
    Map<String, Integer> both = new TreeMap<>(sizes);
    both.putAll(other.sizes);
    return new EnumParameter(name, both);
  }

  public String encode() {
    List<Object> fields = new ArrayList<>(List.of(TAG, name));
    sizes.forEach((type, size) -> fields.addAll(List.of(type, size)));
    return AbiString.join(fields);
  }

  /**
   * Those that a module describes, by name.
   *
   * @throws SpirvException if a description is malformed
   */
  public static Map<String, EnumParameter> of(SpirvModule module) {
    Map<String, EnumParameter> all = new HashMap<>();
    for (Instruction at : module.section(Section.DEBUG_SOURCES)) {
      if (at.op() != Op.String || !at.operandString(0).startsWith(TAG + "|")) continue;
      String[] fields = AbiString.split(at.operandString(0));
      Map<String, Integer> sizes = new TreeMap<>();
      try {
        for (int i = 2; i < fields.length; i += 2) {
          sizes.put(fields[i], Integer.parseInt(fields[i + 1]));
        }
      } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
        throw new SpirvException(
            "the string \"" + at.operandString(0) + "\" does not describe enums");
      }
      all.put(fields[1], new EnumParameter(fields[1], sizes));
    }
    return all;
  }
}
