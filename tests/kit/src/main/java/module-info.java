/** Property-based testing of GPU kernels and shaders with jqwik and JUnit 5. */
module dev.jspirv.testkit {
  requires java.desktop;
  requires static org.jspecify;
  requires transitive dev.jspirv.frontend;
  requires transitive dev.jspirv.kernels;
  requires transitive dev.jspirv.vulkan;
  requires transitive net.jqwik.api;
  requires transitive org.junit.jupiter.api;

  exports dev.jspirv.testkit;

  // JUnit and jqwik create the extensions by reflection.
  opens dev.jspirv.testkit.internal;
}
