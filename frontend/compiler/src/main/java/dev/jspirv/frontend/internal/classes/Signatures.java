package dev.jspirv.frontend.internal.classes;

import java.util.Optional;
import org.objectweb.asm.Type;

/** Reads the generic signatures of JVMS 4.7.9.1, as far as the class of an element goes. */
public final class Signatures {
  private Signatures() {}

  /** The signatures of a method's parameters. */
  static String ofParameter(String method, int index) {
    int at = method.indexOf('(') + 1;
    for (int i = 0; i < index; i++) at = endOf(method, at);
    return method.substring(at, endOf(method, at));
  }

  /** The argument of a class with one type parameter, if it names a class. */
  public static Optional<String> argumentOf(String signature) {
    int open = signature.indexOf('<');
    if (open < 0) return Optional.empty();
    int start = signature.charAt(open + 1) == '+' ? open + 2 : open + 1;
    return signature.charAt(start) == 'L'
        ? Optional.of(signature.substring(start, endOf(signature, start)))
        : Optional.empty();
  }

  /** The class that a signature names. */
  public static Type erasure(String signature) {
    int open = signature.indexOf('<');
    return Type.getType(open < 0 ? signature : signature.substring(0, open) + ";");
  }

  private static int endOf(String text, int start) {
    int at = start;
    while (text.charAt(at) == '[') at++;
    if (text.charAt(at) != 'L' && text.charAt(at) != 'T') return at + 1;
    for (int depth = 0; depth > 0 || text.charAt(at) != ';'; at++) {
      if (text.charAt(at) == '<') depth++;
      if (text.charAt(at) == '>') depth--;
    }
    return at + 1;
  }
}
