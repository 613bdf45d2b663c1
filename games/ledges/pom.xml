<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>isotick-ledges</artifactId>
  <name>Isotick game: ledges</name>
  <description>A team platformer on a Tiled map.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.isotick.games.ledges.view.LedgesPage</mainClass>
              <targetDirectory>${project.build.outputDirectory}/isotick/games/ledges</targetDirectory>
              <targetFileName>game.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
