package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.FaultTable.Frame;
import dev.jspirv.spirv.internal.abi.FaultTable.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes and reads the strings that carry a fault table: "Faults" in docs/abi.md. */
final class FaultStrings {
  private static final String MARK = "jspirv.fault/";
  private static final String VERSION = "1";
  private static final int SITE_FIELDS = 4;
  private static final int FRAME_FIELDS = 4;

  private FaultStrings() {}

  static List<String> encode(List<Site> sites) {
    List<String> strings = new ArrayList<>();
    for (Site site : sites) {
      List<Object> fields = new ArrayList<>(List.of(MARK + VERSION, strings.size()));
      fields.addAll(List.of(site.exceptionClass(), site.message()));
      for (Frame call : site.calls()) {
        fields.addAll(List.of(call.className(), call.method(), call.file(), call.line()));
      }
      strings.add(AbiString.join(fields));
    }
    return List.copyOf(strings);
  }

  static List<Site> decode(SpirvModule module) {
    Map<Integer, Site> sites = new TreeMap<>();
    for (Instruction at : module.instructions()) {
      if (at.op() == Op.Function) break;
      if (at.op() == Op.String && at.operandString(0).startsWith(MARK)) decode(at, sites);
    }
    for (int index = 0; index < sites.size(); index++) {
      if (!sites.containsKey(index)) {
        throw new SpirvException("the fault table lacks site " + index);
      }
    }
    return List.copyOf(sites.values());
  }

  private static void decode(Instruction at, Map<Integer, Site> sites) {
    String[] fields = AbiString.split(at.operandString(0));
    if (!fields[0].equals(MARK + VERSION)) {
      throw new BinaryException(
          at.wordOffset(), "the fault table is " + fields[0] + ", which needs a later jspirv");
    }
    if (fields.length < SITE_FIELDS || (fields.length - SITE_FIELDS) % FRAME_FIELDS != 0) {
      throw malformed(at);
    }
    List<Frame> calls = new ArrayList<>();
    for (int i = SITE_FIELDS; i < fields.length; i += FRAME_FIELDS) {
      calls.add(new Frame(fields[i], fields[i + 1], fields[i + 2], number(fields[i + 3], at)));
    }
    Site site = new Site(fields[2], fields[3], calls);
    if (sites.put(number(fields[1], at), site) != null) throw malformed(at);
  }

  private static int number(String field, Instruction at) {
    try {
      return Integer.parseInt(field);
    } catch (NumberFormatException e) {
      throw malformed(at);
    }
  }

  private static BinaryException malformed(Instruction at) {
    return new BinaryException(at.wordOffset(), "a site of the fault table is malformed");
  }
}
