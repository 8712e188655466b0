<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mobwright</groupId>
    <artifactId>mobwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mobwright-minestom</artifactId>
  <description>Gives the creatures of a Minestom server Mobwright's brains</description>

  <dependencies>
    <dependency>
      <groupId>org.mobwright</groupId>
      <artifactId>mobwright</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.07.01-26.1.2</version>
    </dependency>
    <!-- Minestom brings these two, but only at run time. -->
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil</artifactId>
      <version>8.5.18</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.18</version>
    </dependency>
  </dependencies>
</project>
