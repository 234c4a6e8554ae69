<?xml version="1.0" encoding="UTF-8"?>
<!-- A module's sources, for an IDE. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>sources</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet><directory>src/main/java</directory><outputDirectory/></fileSet>
    <fileSet><directory>src/vector/java</directory><outputDirectory/></fileSet>
    <fileSet><directory>src/entry/java</directory><outputDirectory/></fileSet>
  </fileSets>
</assembly>
