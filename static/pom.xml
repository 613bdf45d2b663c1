<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>isotick-static</artifactId>
  <name>Isotick pages</name>
  <description>HTML and CSS for every page, and the compiled scripts of the lobby and the tools.</description>

  <dependencies>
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
    <!-- TeaVM finds the plugin in it that makes two builds the same. -->
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>lobby</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.isotick.internal.lobby.Lobby</mainClass>
              <targetDirectory>${project.build.outputDirectory}/isotick/static</targetDirectory>
              <targetFileName>lobby.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>tools</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.isotick.internal.tools.Tools</mainClass>
              <targetDirectory>${project.build.outputDirectory}/isotick/static</targetDirectory>
              <targetFileName>tools.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>replay</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.isotick.internal.replay.ViewerPage</mainClass>
              <targetDirectory>${project.build.outputDirectory}/isotick/static</targetDirectory>
              <targetFileName>replay.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
