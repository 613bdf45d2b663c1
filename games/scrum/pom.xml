<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>isotick-scrum</artifactId>
  <name>Isotick game: scrum</name>
  <description>Two against two, with a ball, on rigid-body physics.</description>
</project>
