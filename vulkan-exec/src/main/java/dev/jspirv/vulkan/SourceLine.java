package dev.jspirv.vulkan;

/**
 * A line of source, as a module's debug information names it.
 *
 * @param file the file
 * @param line the line's number, from 1
 */
public record SourceLine(String file, int line) {
  /** The file and the line, such as {@code Example.java:12}. */
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
