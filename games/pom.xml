<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>isotick-games</artifactId>
  <packaging>pom</packaging>
  <name>Isotick games</name>
  <description>The build that the bundled games share.</description>

  <dependencies>
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-tiled</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-shared-sim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-web-client</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.isotick</groupId>
        <artifactId>isotick-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <id>check</id>
            <!-- Without a phase, Maven would look for the plugin even to clean, before it is built. -->
            <phase>process-classes</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
          <execution>
            <id>bundle</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>bundle</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
