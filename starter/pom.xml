<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-game-parent</artifactId>
    <version>0.2.0</version>
    <relativePath/>
  </parent>

  <groupId>mygame</groupId>
  <artifactId>squares</artifactId>
  <version>1.0-SNAPSHOT</version>
</project>
