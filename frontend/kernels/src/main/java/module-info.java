/** Parallel loops, and a library of GPU kernels that are written in plain Java. */
module dev.jspirv.kernels {
  requires static org.jspecify;
  requires transitive dev.jspirv.frontend;
  requires transitive dev.jspirv.vulkan;

  exports dev.jspirv.kernels;

  // The compiler reads the records and lambdas that are bound to the kernels.
  opens dev.jspirv.kernels to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.launch to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.matrix to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.parallel to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.records to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.sort to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.tile to
      dev.jspirv.frontend;
  opens dev.jspirv.kernels.internal.tuner to
      dev.jspirv.frontend;
}
