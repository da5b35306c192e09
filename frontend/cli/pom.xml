<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jspirv</groupId>
    <artifactId>jspirv-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jspirv-cli</artifactId>
  <name>jspirv-cli</name>
  <description>The jspirv command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-kernels</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For the programs that `jspirv java` runs. -->
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-window</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes><include>**/version.txt</include></includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <excludes><exclude>**/version.txt</exclude></excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <!-- The name under which the libraries export internal packages to it. -->
              <Automatic-Module-Name>dev.jspirv.cli</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>single</goal></goals>
            <configuration>
              <descriptors><descriptor>src/dist/assembly.xml</descriptor></descriptors>
              <finalName>jspirv-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <formats><format>${distribution.format}</format></formats>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
