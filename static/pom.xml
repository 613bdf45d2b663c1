<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>isotick-static</artifactId>
  <name>Isotick pages</name>
  <description>HTML and CSS for the lobby and the game page.</description>
</project>
