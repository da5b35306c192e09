<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jspirv</groupId>
    <artifactId>jspirv-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jspirv-kernels</artifactId>
  <name>jspirv-kernels</name>
  <description>GPU reduce, scan, histogram, sort and blur, written in plain Java.</description>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-vulkan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
