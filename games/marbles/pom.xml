<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>isotick-marbles</artifactId>
  <name>Isotick game: marbles</name>
  <description>A 3D game that is drawn in JavaScript, with three.js.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>three</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>three</artifactId>
                  <version>0.181.1</version>
                  <includes>**/build/three.module.min.js,**/build/three.core.min.js,**/three/*/LICENSE</includes>
                  <outputDirectory>${project.build.outputDirectory}/isotick/games/marbles/three</outputDirectory>
                  <overWrite>true</overWrite>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
