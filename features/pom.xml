<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula</groupId>
    <artifactId>venula</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <groupId>dev.venula.features</groupId>
  <artifactId>features</artifactId>
  <packaging>pom</packaging>
  <name>Venula features</name>
  <description>
    Installable sets of bundles. A feature is exactly the dependencies that its pom lists, libraries
    included, and each is copied to a folder of the installation in target/venula.
  </description>

  <modules>
    <module>scr</module>
    <module>segment</module>
    <module>measure</module>
    <module>cli</module>
    <module>train</module>
    <module>gpu</module>
    <module>dicom</module>
    <module>hotswap</module>
    <module>shell</module>
    <module>console</module>
    <module>web</module>
    <module>distribution</module>
    <module>release</module>
    <module>plugin-archetype</module>
  </modules>

  <properties>
    <installation>${maven.multiModuleProjectDirectory}/features/target/venula</installation>
    <feature.folder>${installation}/features/${project.artifactId}</feature.folder>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- Deleting first drops stale bundles, and lets a running container keep its open files. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <id>empty-folder</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${feature.folder}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>fill-folder</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${feature.folder}</outputDirectory>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <excludeTransitive>true</excludeTransitive>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
