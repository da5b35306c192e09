<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jspirv</groupId>
    <artifactId>jspirv-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jspirv-frontend</artifactId>
  <name>jspirv-frontend</name>
  <description>Compiles plain Java methods to SPIR-V compute kernels.</description>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-vulkan</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
