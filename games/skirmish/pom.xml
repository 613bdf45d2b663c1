<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-games</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>isotick-skirmish</artifactId>
  <name>Isotick game: skirmish</name>
  <description>Armies of 2,000 soldiers in all that fight over seven flags.</description>
</project>
