<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-game-parent</artifactId>
    <version>@version@</version>
    <relativePath>lib/dev/isotick/isotick-game-parent/@version@/isotick-game-parent-@version@.pom</relativePath>
  </parent>

  <groupId>mygame</groupId>
  <artifactId>@name@</artifactId>
  <version>1.0-SNAPSHOT</version>

  <!-- Isotick's libraries and its plugin are in lib/. -->
  <repositories>
    <repository>
      <id>isotick</id>
      <url>${project.baseUri}lib</url>
    </repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository>
      <id>isotick</id>
      <url>${project.baseUri}lib</url>
    </pluginRepository>
  </pluginRepositories>
</project>
