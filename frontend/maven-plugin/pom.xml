<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jspirv</groupId>
    <artifactId>jspirv-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jspirv-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>jspirv-maven-plugin</name>
  <description>Compiles every @Kernel method to a validated .spv resource at build time.</description>

  <properties>
    <!-- The plugin forks the compiler, so Maven itself may run on an older JDK than the project. -->
    <maven.compiler.release>17</maven.compiler.release>
    <maven.api.version>3.8.7</maven.api.version>
  </properties>

  <prerequisites>
    <maven>3.6.3</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-cli</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>jspirv</goalPrefix>
          <requiredJavaVersion>17</requiredJavaVersion>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
