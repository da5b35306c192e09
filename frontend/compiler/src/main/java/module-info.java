/** Compiles plain Java methods to SPIR-V compute kernels. */
module dev.jspirv.frontend {
  requires static org.jspecify;
  requires transitive dev.jspirv.ir;
  requires org.objectweb.asm.tree;

  exports dev.jspirv.frontend;
  exports dev.jspirv.frontend.jvm;
  exports dev.jspirv.kernel;
}
