<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula.features</groupId>
    <artifactId>features</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>dicom</artifactId>
  <packaging>pom</packaging>
  <name>Venula feature: dicom</name>
  <description>Reads and writes DICOM.</description>

  <dependencies>
    <dependency>
      <groupId>dev.venula</groupId>
      <artifactId>dicom</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
