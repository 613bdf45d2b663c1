<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.isotick</groupId>
    <artifactId>isotick-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>isotick-benchmarks</artifactId>
  <name>Isotick benchmarks</name>
  <description>Measures a server under load from bots on real sockets.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-server</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
