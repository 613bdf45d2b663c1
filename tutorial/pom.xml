<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.2.0</version>
    <relativePath>../games/pom.xml</relativePath>
  </parent>

  <artifactId>isotick-tutorial</artifactId>
  <name>Isotick tutorial</name>
  <description>The starter as it is at the end of docs/guide/tutorial.md.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <profiles>
    <!-- The starter and the templates are not modules, so they are linted from here. -->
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
              <execution>
                <id>physics</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../templates/physics/src/main/java</root>
                    <root>${project.basedir}/../templates/physics/src/test/java</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/physics-classes</outputDirectory>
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
