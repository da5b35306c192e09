/** GPU reduce, scan, histogram, sort and blur, written in plain Java. */
module dev.jspirv.kernels {
  requires static org.jspecify;
  requires transitive dev.jspirv.frontend;
  requires transitive dev.jspirv.vulkan;
}
