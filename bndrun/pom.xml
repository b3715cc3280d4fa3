<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula</groupId>
    <artifactId>venula</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>bndrun</artifactId>
  <packaging>pom</packaging>
  <name>Venula run descriptions</name>
  <description>Checks that the committed runs are what the resolver gives. -Dresolve rewrites them.</description>

  <properties>
    <check>true</check>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.venula.features</groupId>
      <artifactId>distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-resolver-maven-plugin</artifactId>
        <version>${bnd.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>resolve</goal>
            </goals>
            <configuration>
              <failOnChanges>${check}</failOnChanges>
              <reportOptional>false</reportOptional>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>resolve</id>
      <activation>
        <property>
          <name>resolve</name>
        </property>
      </activation>
      <properties>
        <check>false</check>
      </properties>
    </profile>
  </profiles>
</project>
