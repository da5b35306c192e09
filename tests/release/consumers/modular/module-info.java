module sample {
  requires dev.jspirv.kernels;
  requires dev.jspirv.testkit;
}
