package dev.jspirv.conformance.languages;

import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.cli.source.MemoryClassLoader;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the tests of Segments.java, which cannot be compiled for Java 21 with the others. */
class SegmentsTest {
  @TestFactory
  Stream<DynamicTest> segments() throws ClassNotFoundException, URISyntaxException {
    Assumptions.assumeTrue(Runtime.version().feature() >= 22, "segments are a preview in Java 21");
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    Path source = Path.of(getClass().getResource("Segments.java").toURI());
    var classes = JavaSources.compile(List.of(source), List.of(), List.of()).classFiles();
    return Stream.of(new MemoryClassLoader(classes, List.of()).loadClass("Segments").getMethods())
        .filter(method -> Modifier.isStatic(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName))
        .flatMap(method -> Stream.of("checker", "vulkan").map(device -> test(method, device)));
  }

  private static DynamicTest test(Method method, String choice) {
    return DynamicTest.dynamicTest(
        method.getName() + " on " + choice,
        () -> {
          try (Device device = Device.open(choice)) {
            MethodHandles.publicLookup().unreflect(method).invoke(device);
          }
        });
  }
}
