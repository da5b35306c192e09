package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernels.internal.tile.Element;

/** A user's predicate, on encoded elements. Equal ones share their compiled kernel. */
public interface Filter {
  /** The 32-bit words of an element. */
  int words();

  boolean keeps(Element bits);
}
