package dev.jspirv.spirv.internal.parse;

import java.util.List;
import java.util.Locale;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
  private static final int LONGEST_NAME = 200;

  private Spelling() {}

  /** A clause that ends a message, or nothing if no name is near. */
  static String hint(String wrong, List<String> names) {
    if (wrong.length() > LONGEST_NAME) return "";
    String lower = wrong.toLowerCase(Locale.ROOT);
    String nearest = "";
    int least = Math.max(2, wrong.length() / 2) + 1;
    for (String name : names) {
      if (Math.abs(name.length() - wrong.length()) >= least) continue;
      int distance = distance(lower, name.toLowerCase(Locale.ROOT));
      if (distance < least) {
        least = distance;
        nearest = name;
      }
    }
    if (!nearest.isEmpty()) return "; did you mean '" + nearest + "'?";
    return names.size() <= 10 ? "; it is one of " + String.join(", ", names) : "";
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        boolean swapped =
            i > 1
                && j > 1
                && a.charAt(i - 1) == b.charAt(j - 2)
                && a.charAt(i - 2) == b.charAt(j - 1);
        if (swapped) cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
    return cost[a.length()][b.length()];
  }
}
