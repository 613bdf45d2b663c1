<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../games/pom.xml</relativePath>
  </parent>

  <artifactId>isotick-tutorial</artifactId>
  <name>Isotick tutorial</name>
  <description>The starter as it is at the end of docs/tutorial.md.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <profiles>
    <!-- The starter is not a module, so it is linted from here. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>starter</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../starter/src/main/java</root>
                    <root>${project.basedir}/../starter/src/test/java</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/starter-classes</outputDirectory>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=mygame</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
