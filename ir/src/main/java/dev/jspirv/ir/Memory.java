package dev.jspirv.ir;

/** A kind of memory whose accesses a barrier orders. */
public enum Memory {
  /** Workgroup variables. */
  WORKGROUP,
  /** Storage buffers. */
  BUFFER,
  /** Storage images. */
  IMAGE
}
