<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ballast</groupId>
    <artifactId>ballast</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ballast-bullet</artifactId>
  <description>The Bullet backend, through Libbulletjme.</description>

  <properties>
    <bullet.version>23.1.0</bullet.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux64</artifactId>
      <version>${bullet.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux_ARM64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-MacOSX64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-MacOSX_ARM64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Windows64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
