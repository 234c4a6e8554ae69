<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nqueens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>solver-core</artifactId>
  <name>Queens solver core</name>
  <description>The N-Queens algorithms and checkpoints, as a library with no Spark in it</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <statistics.version>1.2</statistics.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-core</artifactId>
      <version>${rng.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-descriptive</artifactId>
      <version>${statistics.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
      <version>${statistics.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Tells Version which commit was built. -->
      <plugin>
        <groupId>io.github.git-commit-id</groupId>
        <artifactId>git-commit-id-maven-plugin</artifactId>
        <version>9.2.0</version>
        <configuration>
          <useNativeGit>true</useNativeGit>
          <failOnNoGitDirectory>false</failOnNoGitDirectory>
          <failOnUnableToExtractRepoInfo>false</failOnUnableToExtractRepoInfo>
          <generateGitPropertiesFile>true</generateGitPropertiesFile>
          <generateGitPropertiesFilename>${project.build.outputDirectory}/nqueens/count/git.properties</generateGitPropertiesFilename>
          <includeOnlyProperties>
            <property>git.commit.id.abbrev</property>
            <property>git.dirty</property>
          </includeOnlyProperties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>revision</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The Vector API is an incubator module: the release option hides it, and its warning
               cannot be switched off. So the classes that use it have a step of their own. -->
          <execution>
            <id>compile-vector</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/vector/java</root>
              </compileSourceRoots>
              <release combine.self="override"/>
              <source>17</source>
              <target>17</target>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The kernels' benchmarks are compiled with the tests, and run by scripts/jmh. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>${jmh.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>org.openjdk.jmh</groupId>
                      <artifactId>jmh-generator-annprocess</artifactId>
                      <version>${jmh.version}</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- The parent's type checks, for the vector classes, on every JDK. Their step cannot take
               -Werror, so Error Prone's errors and NullAway fail the build, and warnings are only shown. -->
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>compile-vector</id>
                <configuration>
                  <compilerArgs>
                    <arg>--add-modules=jdk.incubator.vector</arg>
                    <arg>-Xlint:all,-processing,-path,-options</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${error-prone.options}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <sourceFileIncludes>
                <api>nqueens/*.java</api>
                <api>%regex[nqueens.board.(Arrangement|Board|Fitness|Placement|Square).java]</api>
                <api>%regex[nqueens.checkpoint.(Folder|IslandCheckpoint|Repair|StoredTally).java]</api>
                <api>%regex[nqueens.count.(Count|Engine|Fault.*|Heap.*|SelfTest|Shard|SlotResult).java]</api>
                <api>%regex[nqueens.exact.Backtrack(ing|Step).java]</api>
                <api>%regex[nqueens.format.(BoardReader|PlacementFormat|PlacementReader).java]</api>
                <api>%regex[nqueens.genetic.(Breeding|Climbing|Crossover|GeneticAlgorithm|Operators|.*Function).java]</api>
                <api>%regex[nqueens.genetic.(Island(Model|Report|Run|Snapshot)|Topology).java]</api>
                <api>%regex[nqueens.genetic.(Birth|EpochEnd|Generation|Individual|Migration).java]</api>
                <api>nqueens/local/*.java</api>
                <api>nqueens/parity/ParityEngine.java</api>
                <api>%regex[nqueens.plan.(Plan|PlanId|Target).java]</api>
                <api>%regex[nqueens.search.(Budget|Cancellation|Outcome|PopulationStatistics|RandomMethod|Search.*).java]</api>
                <api>%regex[nqueens.(board|checkpoint|count|exact|format|genetic|parity|plan|search).package-info.java]</api>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
