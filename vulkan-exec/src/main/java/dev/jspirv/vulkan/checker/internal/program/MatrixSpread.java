package dev.jspirv.vulkan.checker.internal.program;

/**
 * Which elements of a cooperative matrix each lane holds. They are dealt out in turn, row by row or
 * column by column. A device is free to choose, so this differs from what a kernel would guess.
 */
public record MatrixSpread(int rows, int columns, boolean byColumn, int lanes) {
  /** How many elements each lane holds. */
  public int length() {
    return rows * columns / lanes;
  }

  public int row(int lane, int index) {
    return byColumn ? turn(lane, index) % rows : turn(lane, index) / columns;
  }

  public int column(int lane, int index) {
    return byColumn ? turn(lane, index) / rows : turn(lane, index) % columns;
  }

  private int turn(int lane, int index) {
    return index * lanes + lanes - 1 - lane;
  }
}
