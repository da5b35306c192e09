package dev.jspirv.cli.text;

import dev.jspirv.spirv.SpirvException;
import java.io.ByteArrayOutputStream;

/** Reads a binary that was pasted as hexadecimal: 0x words, 0x bytes, or bare pairs of digits. */
final class HexDump {
  private final byte[] text;
  private int at;

  private HexDump(byte[] text) {
    this.text = text;
  }

  /** The bytes that the input spells if it is hexadecimal, and otherwise the input. */
  static byte[] decodeIfHex(byte[] input) {
    HexDump dump = new HexDump(input);
    if (input.length > 3 && input[0] == (byte) 0xEF && input[1] == (byte) 0xBB) dump.at = 3;
    dump.skipSeparators();
    return dump.peek(0) == '0' || dump.prefixLength() > 0 ? dump.decode() : input;
  }

  private byte[] decode() {
    boolean prefixed = prefixLength() > 0;
    // The magic number comes first, and shows whether items are words or bytes.
    boolean words = prefixed && digitsFrom(prefixLength()) > 2;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (; at < text.length; skipSeparators()) {
      if (prefixed && prefixLength() == 0) throw expected("0x");
      at += prefixed ? prefixLength() : 0;
      int digits = prefixed ? digitsFrom(0) : isDigit(0) && isDigit(1) ? 2 : 0;
      if (digits == 0 || digits > (words ? 8 : 2)) throw expected(words ? "a word" : "a byte");
      int value = 0;
      for (int i = 0; i < digits; i++) value = value << 4 | Character.digit(text[at++], 16);
      for (int i = 0; i < (words ? 4 : 1); i++) bytes.write(value >>> (8 * i));
    }
    return bytes.toByteArray();
  }

  private int prefixLength() {
    int zero = peek(0) == '0' ? 1 : 0;
    return (peek(zero) | 0x20) == 'x' ? zero + 1 : 0;
  }

  private int digitsFrom(int skip) {
    int count = 0;
    while (isDigit(skip + count)) count++;
    return count;
  }

  private boolean isDigit(int ahead) {
    return Character.digit(peek(ahead), 16) >= 0;
  }

  private int peek(int ahead) {
    return at + ahead < text.length ? text[at + ahead] : -1;
  }

  private void skipSeparators() {
    while (peek(0) == ',' || peek(0) == 0 || peek(0) == ' ' || (peek(0) >= 9 && peek(0) <= 13)) {
      at++;
    }
  }

  private SpirvException expected(String what) {
    return new SpirvException(
        "character " + (at + 1) + ": expected " + what + " in hexadecimal text");
  }
}
