<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.venula</groupId>
    <artifactId>bundles</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>engine.cpu</artifactId>
  <name>Venula cpu engine</name>
  <description>The default engine: Winograd convolution on Java's Vector API, or on plain loops without it.</description>

  <properties>
    <argLine>--add-modules jdk.incubator.vector</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.venula</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.venula</groupId>
      <artifactId>engine.plan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.venula</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- javac always warns of an incubating module, and JDK 17 cannot be told not to. -->
          <failOnWarning>false</failOnWarning>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- One set of kernels serves every width of vector, so it is tested at the narrower ones too. -->
        <executions>
          <execution>
            <id>avx2-width</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${argLine} -XX:MaxVectorSize=32</argLine>
              <includes>VectorLoopsTest</includes>
            </configuration>
          </execution>
          <execution>
            <id>neon-width</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${argLine} -XX:MaxVectorSize=16</argLine>
              <includes>VectorLoopsTest</includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
