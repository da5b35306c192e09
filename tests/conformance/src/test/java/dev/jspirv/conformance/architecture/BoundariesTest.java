package dev.jspirv.conformance.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jspirv.ir.Layout;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What must never meet, and why. */
class BoundariesTest {
  private static final Set<String> RAW_OWNERS =
      Set.of(Instruction.class.getName(), SpirvModule.class.getName());
  private static final Set<String> RAW_ACCESSORS =
      Set.of("word", "operandWord", "operandId", "operandString");

  private static void keepApart(String users, String reason, String... used) {
    noClasses()
        .that()
        .resideInAPackage(users)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .because(reason)
        .check(Product.CLASSES);
  }

  @Test
  void theBuilderAndTheIrNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAnyPackage("dev.jspirv.spirv..", "dev.jspirv.ir..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", "org.jspecify..", "dev.jspirv.spirv..", "dev.jspirv.ir..")
        .check(Product.CLASSES);
  }

  @Test
  void theRuntimeNeverSeesTheIr() {
    keepApart(
        "dev.jspirv.vulkan..",
        "the module is the only hand-over",
        "dev.jspirv.ir..",
        "dev.jspirv.frontend..",
        "dev.jspirv.kernel..");
  }

  @Test
  void othersUseThePublicApiOfTheIrAlone() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.jspirv.ir..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.jspirv.ir.internal..")
        .because("what our frontend can do, a user's can")
        .check(Product.CLASSES);
  }

  @Test
  void theVocabularyIsPlainJava() {
    keepApart(
        "dev.jspirv.kernel..",
        "whatever compiles must also run on the JVM",
        "dev.jspirv.frontend..",
        "dev.jspirv.ir..",
        "org.objectweb..");
  }

  @Test
  void onlyTheDriverAndTheNativeToolsUseLwjgl() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "dev.jspirv.vulkan.internal.driver..", "dev.jspirv.vulkan.internal.tools..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .because("rewrites, plans and the checker must be testable without a driver")
        .check(Product.CLASSES);
  }

  @Test
  void whatBothBackendsShareKnowsNeither() {
    noClasses()
        .that()
        .resideInAPackage("dev.jspirv.vulkan.internal.[plan|admit|resource|marshal|backend]")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.jspirv.vulkan.internal.driver..", "dev.jspirv.vulkan.checker.internal..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(
            Device.class,
            DeviceBuffer.class,
            DeviceImage.class,
            Program.class,
            Dispatch.class,
            Sequence.class)
        .because("it lies below the API's handles, and above the backends")
        .check(Product.CLASSES);
  }

  @Test
  void theCheckerSharesNoArithmeticOrLayoutWithTheProduct() {
    keepApart(
        "dev.jspirv.vulkan.checker..",
        "an oracle that shares a rule shares its faults",
        "dev.jspirv.spirv.internal.rules..",
        "dev.jspirv.vulkan.internal.marshal..",
        "dev.jspirv.vulkan.internal.rewrite..",
        "dev.jspirv.vulkan.internal.driver..");
  }

  @Test
  void theReferenceEvaluatorSharesNoneEither() {
    noClasses()
        .should()
        .dependOnClassesThat(resideInAPackage("dev.jspirv..internal.."))
        .orShould()
        .accessTargetWhere(describe("it asks the IR for a layout", BoundariesTest::computesLayout))
        .because("an oracle that shares a rule shares its faults")
        .check(
            new ClassFileImporter().importPackages("dev.jspirv.conformance.irprograms.evaluator"));
  }

  private static boolean computesLayout(JavaAccess<?> access) {
    return access.getTargetOwner().isEquivalentTo(Layout.class)
        && Set.of("offsets", "size", "alignment", "arrayStride", "matrixStride")
            .contains(access.getName());
  }

  @Test
  void onlyTheBuilderIndexesWords() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.jspirv.spirv..")
        // The checker decodes whole families of opcodes, and OpSpecConstantOp, by operand number.
        .and()
        .doNotHaveFullyQualifiedName("dev.jspirv.vulkan.checker.internal.source.SourceInstruction")
        .should()
        .accessTargetWhere(
            describe(
                "it takes a word by its position",
                access ->
                    RAW_OWNERS.contains(access.getTargetOwner().getName())
                        && RAW_ACCESSORS.contains(access.getName())))
        .because("dev.jspirv.spirv.view.View names each operand")
        .check(Product.CLASSES);
  }
}
