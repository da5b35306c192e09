package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.view.View;
import java.util.Optional;

/**
 * A call that the compiler has inlined: "Inlined calls" in docs/abi.md. An {@code OpLine} in the
 * inlined code has the call's number as its column.
 *
 * @param number from 1
 * @param caller the number of the call that this one is inside, which is lower; 0 for none
 */
public record InlinedCall(int number, int caller, int line, String file) {
  private static final String MARK = "jspirv.call/1|";

  /** The text of the {@code OpString} that carries it. */
  public String encode() {
    return MARK + number + "|" + caller + "|" + line + "|" + file;
  }

  /** The call that an {@code OpString} carries, if it carries one. */
  public static Optional<InlinedCall> decode(Instruction string) {
    String text = new View.OpString(string).string();
    if (!text.startsWith(MARK)) return Optional.empty();
    String[] fields = text.substring(MARK.length()).split("\\|", 4);
    if (fields.length < 4) throw malformed(string);
    try {
      int number = Integer.parseInt(fields[0]);
      int caller = Integer.parseInt(fields[1]);
      if (caller < 0 || caller >= number) throw malformed(string);
      return Optional.of(new InlinedCall(number, caller, Integer.parseInt(fields[2]), fields[3]));
    } catch (NumberFormatException e) {
      throw malformed(string);
    }
  }

  private static BinaryException malformed(Instruction string) {
    return new BinaryException(string.wordOffset(), "the string for an inlined call is malformed");
  }
}
