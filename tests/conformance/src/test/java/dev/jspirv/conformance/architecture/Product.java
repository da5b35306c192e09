package dev.jspirv.conformance.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The classes of the published modules, read once. */
final class Product {
  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(file -> !file.contains("-info.class"))
          .importPackages(
              "dev.jspirv.spirv",
              "dev.jspirv.ir",
              "dev.jspirv.kernel",
              "dev.jspirv.frontend",
              "dev.jspirv.vulkan",
              "dev.jspirv.kernels",
              "dev.jspirv.testkit",
              "dev.jspirv.cli");

  private Product() {}

  /** Whether no user's program may name this class. */
  static boolean isInternal(JavaClass type) {
    return type.getPackageName().matches("dev\\.jspirv\\.(cli|.*\\.internal)(\\..*)?");
  }

  static JavaClass topLevel(JavaClass type) {
    return type.getBaseComponentType()
        .getEnclosingClass()
        .map(Product::topLevel)
        .orElse(type.getBaseComponentType());
  }
}
