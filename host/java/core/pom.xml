<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mobwright</groupId>
    <artifactId>mobwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mobwright</artifactId>
  <description>The Mobwright host as a Java library, which depends on no server</description>

  <properties>
    <bindings>${project.build.directory}/generated-sources/bindings</bindings>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>${mobwright.natives}</directory>
        <targetPath>org/mobwright/native</targetPath>
      </resource>
      <resource>
        <directory>${mobwright.root}/host/cli/stock/brains</directory>
        <targetPath>org/mobwright/stock</targetPath>
      </resource>
      <resource>
        <directory>${mobwright.root}</directory>
        <includes><include>LICENSE-*</include></includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bindings</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>${project.basedir}/src/build/Bindings.java</argument>
                <argument>${mobwright.root}/host/capi/include/mobwright.h</argument>
                <argument>${bindings}/org/mobwright</argument>
              </arguments>
              <sourceRoot>${bindings}</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- An editor reads the Javadoc from this. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <goals><goal>jar-no-fork</goal></goals>
            <configuration><excludeResources>true</excludeResources></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
