/** Compiles plain Java methods to SPIR-V kernels and shaders. */
@SuppressWarnings("module") // The command line is built after it.
module dev.jspirv.frontend {
  requires static org.jspecify;
  requires transitive dev.jspirv.ir;
  requires org.objectweb.asm.tree;

  exports dev.jspirv.frontend;
  exports dev.jspirv.frontend.jvm;
  exports dev.jspirv.kernel;
  exports dev.jspirv.frontend.internal.loop to
      dev.jspirv.kernels;
  exports dev.jspirv.kernel.internal to
      dev.jspirv.kernels;
  exports dev.jspirv.shader;
  exports dev.jspirv.frontend.internal.declaration to
      dev.jspirv.cli;
}
