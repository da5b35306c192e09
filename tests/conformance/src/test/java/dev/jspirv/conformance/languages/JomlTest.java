package dev.jspirv.conformance.languages;

import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Programs that use JOML's vectors, matrices and quaternions. */
class JomlTest {
  @AutoClose private static Programs programs;

  @BeforeAll
  static void open() throws Exception {
    programs =
        new Programs(
            Programs.classPath(Programs.jarOf(JomlPrograms.class), org.joml.Vector3f.class));
  }

  @TestFactory
  Stream<DynamicTest> kernelsGiveTheJvmsResults() throws Exception {
    return programs.kernels(JomlPrograms.class.getName());
  }

  @TestFactory
  Stream<DynamicTest> loopsGiveTheJvmsResults() throws Exception {
    return programs.loops(JomlPrograms.class.getName());
  }
}
