<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula.features</groupId>
    <artifactId>features</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>gpu</artifactId>
  <packaging>pom</packaging>
  <name>Venula feature: gpu</name>
  <description>The engine for NVIDIA cards.</description>

  <dependencies>
    <dependency>
      <groupId>dev.venula</groupId>
      <artifactId>engine.cuda</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
