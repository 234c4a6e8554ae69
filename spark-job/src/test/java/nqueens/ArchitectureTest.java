package nqueens;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.operation.PublishedCounts;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /**
   * The packages under {@code nqueens}, each with those inside it. A package uses only the lines
   * below its own. The root package holds the builders and results of {@code operation}, and counts
   * as a part of it.
   */
  private static final List<List<String>> LAYERS =
      """
      cli
      pages spark
      files
      operation
      solve
      checkpoint estimate experiment
      count exact genetic
      backtrack parity format local
      plan
      search
      board
      support
      """
          .lines()
          .map(line -> List.of(line.split(" ")))
          .toList();

  @Test
  void aPackageUsesOnlyTheLayersBelowIt() {
    assertThat(ProgramClasses.ALL.stream().map(ArchitectureTest::jobOf).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS.stream().flatMap(List::stream).toList());

    assertThat(
            uses(
                (user, used) -> !jobOf(user).equals(jobOf(used)) && depthOf(user) >= depthOf(used)))
        .isEmpty();
  }

  @Test
  void thePartsOfAPackageFormNoCycle() {
    slices().matching("nqueens.(**)").should().beFreeOfCycles().check(ProgramClasses.ALL);
  }

  @Test
  void theParityAuditorSharesNoListMatrixOrKernelWithTheCounter() {
    assertThat(
            uses(
                (user, used) ->
                    user.getPackageName().equals("nqueens.parity.audit")
                        && jobOf(used).equals("parity")
                        && !used.getPackageName().matches(".*[.](audit|lines|units)")))
        .isEmpty();
  }

  @Test
  void onlyTheChecksOfATotalKnowThePublishedCounts() {
    assertThat(ProgramClasses.ALL.get(PublishedCounts.class).getDirectDependenciesToSelf())
        .extracting(use -> use.getOriginClass().getName())
        .containsOnly("nqueens.operation.TotalChecks");
  }

  @Test
  void theCoreNamesNoOptionOfTheCommandLine() throws IOException {
    // The JVM's own --add-modules is advice for a Java program too.
    Pattern option = Pattern.compile("\"[^\"\n]*(--(?!add-modules)[a-z]|JAVA_OPTS|'queens )");
    Path core = Path.of(System.getProperty("queens.root"), "solver-core/src/main/java");
    try (Stream<Path> files = Files.walk(core)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(option.matcher(Files.readString(file)).find())
                      .as("%s", file)
                      .isFalse());
    }
  }

  private static List<String> uses(BiPredicate<JavaClass, JavaClass> wanted) {
    return ProgramClasses.ALL.stream()
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getPackageName().startsWith("nqueens"))
        .filter(use -> wanted.test(use.getOriginClass(), use.getTargetClass()))
        .map(Dependency::getDescription)
        .toList();
  }

  private static String jobOf(JavaClass type) {
    String[] names = type.getPackageName().split("[.]");
    return names.length == 1 ? "operation" : names[1];
  }

  private static int depthOf(JavaClass type) {
    return (int) LAYERS.stream().takeWhile(layer -> !layer.contains(jobOf(type))).count();
  }
}
