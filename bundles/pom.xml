<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula</groupId>
    <artifactId>venula</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <name>Venula bundles</name>

  <modules>
    <!-- The contracts -->
    <module>api</module>
    <module>testkit</module>
    <module>testkit.architecture</module>

    <!-- Shared helpers -->
    <module>files</module>
    <module>skeleton</module>
    <module>workers</module>
    <module>registry</module>

    <!-- Photos -->
    <module>opencv</module>
    <module>io</module>
    <module>preprocess</module>
    <module>datasets</module>
    <module>dicom</module>
    <module>synthetic</module>

    <!-- Networks -->
    <module>arch.luvsnet</module>
    <module>arch.gnetlight</module>
    <module>arch.slimunet</module>

    <!-- Engines -->
    <module>nd4j</module>
    <module>engine.dl4j</module>
    <module>engine.plan</module>
    <module>engine.cpu</module>
    <module>engine.cuda</module>

    <!-- Models and their use -->
    <module>measure</module>
    <module>cohort</module>
    <module>segmenter</module>
    <module>model</module>

    <!-- Training and scoring -->
    <module>training</module>
    <module>metrics</module>

    <!-- Fronts -->
    <module>cli</module>
    <module>web</module>
    <module>slf4j</module>
    <module>launcher</module>
    <module>shell</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
