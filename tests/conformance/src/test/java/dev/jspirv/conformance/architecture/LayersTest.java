package dev.jspirv.conformance.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Internal packages depend one way. */
class LayersTest {
  /**
   * The packages below a root, from the top layer down. Each may use only those of lower layers.
   *
   * @param order {@code >} parts the layers, and {@code |} the packages of one; {@code .} is the
   *     root
   */
  record Layers(String root, String order) {
    List<List<String>> fromTheTop() {
      return Stream.of(order.split(" > "))
          .map(layer -> Stream.of(layer.split(" \\| ")).map(this::qualified).toList())
          .toList();
    }

    private String qualified(String name) {
      return "dev.jspirv." + (name.equals(".") ? root : root + "." + name);
    }
  }

  static List<Layers> modules() {
    return List.of(
        new Layers("spirv.internal", "rewrite > parse | print | abi | rules > ."),
        new Layers(
            "ir.internal",
            "build > structure | check > pass | lower > debug > tree > table > type > refusal"),
        new Layers(
            "frontend.internal",
            "loop > entry > interpret > intrinsic > heap > emit > report > value > declaration | constants"
                + " > link > classes | support"),
        new Layers("kernel.internal", "."),
        new Layers(
            "vulkan.internal",
            "access | plan | driver | opengl > driver.graphics > admit | driver.device > resource | rewrite > marshal | inspect"
                + " > backend | tools"),
        new Layers(
            "vulkan.checker.internal",
            ". > decode > emit > source | graphics > compute | steps | raster > texture > execute | arithmetic > report > memory > race > program"),
        new Layers(
            "kernels.internal",
            "parallel | tuner > select > sort > runs | records | scan > reduce | histogram | blur | matrix > launch > lookback > tile"),
        new Layers("testkit.internal", "."),
        new Layers("cli", ". > amber > run > data | source | text > io"));
  }

  @ParameterizedTest
  @MethodSource("modules")
  void eachPackageUsesOnlyLowerLayers(Layers module) {
    List<String> notLower = new ArrayList<>();
    for (List<String> layer : module.fromTheTop()) {
      notLower.addAll(layer);
      for (String user : layer) {
        noClasses()
            .that()
            .resideInAPackage(user)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                notLower.stream().filter(other -> !other.equals(user)).toArray(String[]::new))
            .check(Product.CLASSES);
      }
    }
  }

  @Test
  void everyInternalPackageHasALayer() {
    assertThat(
            Product.CLASSES.stream()
                .filter(Product::isInternal)
                .map(JavaClass::getPackageName)
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            modules().stream()
                .flatMap(module -> module.fromTheTop().stream())
                .flatMap(List::stream)
                .toList());
  }
}
