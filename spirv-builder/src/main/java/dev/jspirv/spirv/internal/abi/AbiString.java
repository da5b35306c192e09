package dev.jspirv.spirv.internal.abi;

import java.util.List;
import java.util.StringJoiner;

/** An {@code OpString} that holds fields between bars, with the escapes of docs/abi.md. */
final class AbiString {
  private AbiString() {}

  static String join(List<Object> fields) {
    StringJoiner text = new StringJoiner("|");
    for (Object field : fields) {
      text.add(field.toString().replace("%", "%25").replace("|", "%7C").replace("\0", "%00"));
    }
    return text.toString();
  }

  static String[] split(String text) {
    String[] fields = text.split("\\|", -1);
    for (int i = 0; i < fields.length; i++) {
      fields[i] = fields[i].replace("%00", "\0").replace("%7C", "|").replace("%25", "%");
    }
    return fields;
  }
}
