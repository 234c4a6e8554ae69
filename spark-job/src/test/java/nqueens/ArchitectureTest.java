package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.internal.published.PublishedCounts;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /**
   * Each package under {@code nqueens}, and the packages that it may use. A tilde stands for {@code
   * internal}, and a dot for {@code nqueens} itself. A package may name only those above it, so
   * there is no cycle. Any package below {@link #FOR_ALL} may use those too.
   */
  private static final String ALLOWED =
      """
      ~.input            :
      ~.text             :
      ~.attacks          :
      board              : ~.attacks
      search             :
      ~.reading          :
      ~.reading.placement: ~.reading
      ~.reading.board    : ~.reading
      format             : ~.attacks ~.reading ~.reading.placement ~.reading.board
      plan               :
      ~.running          : plan

      backtrack          : plan
      ~.parity.lines     :
      ~.parity.units     : ~.parity.lines
      ~.parity.v1        : ~.parity.lines ~.parity.units
      ~.parity.v2        : ~.parity.lines ~.parity.units ~.parity.v1
      ~.parity.second    : ~.parity.lines ~.parity.units ~.parity.v1 ~.parity.v2
      ~.parity.placement : ~.parity.lines
      ~.parity.kernel    : ~.parity.lines ~.parity.placement
      ~.parity.matrix    : plan ~.parity.lines ~.parity.units ~.parity.placement ~.parity.kernel
                           ~.running
      ~.parity.audit     : plan ~.parity.lines ~.parity.units
      ~.parity.plan      : plan ~.parity.lines ~.parity.units ~.parity.kernel ~.parity.matrix
                           ~.parity.audit
      parity             : plan ~.parity.units ~.parity.v1 ~.parity.v2 ~.parity.second ~.parity.plan

      ~.search           :
      exact              : format ~.search
      local              : ~.search
      genetic            : local ~.search
      experiment         :

      ~.estimate         : plan
      count              : plan backtrack parity ~.running ~.estimate ~.parity.plan
      checkpoint         : plan count genetic
      ~.operation        : plan parity count checkpoint
      ~.solve            : exact genetic experiment checkpoint ~.running ~.search
      ~.published        : plan
      .                  : plan count checkpoint exact local ~.operation ~.solve ~.published

      ~.certificate      : . plan count checkpoint ~.estimate ~.operation
      ~.pages            :
      ~.remote           : checkpoint
      ~.files            : checkpoint
      ~.spark.setup      :
      ~.spark.serializers: plan count genetic experiment
      spark              : . plan count checkpoint exact genetic experiment ~.files ~.spark.setup
                           ~.spark.serializers ~.running ~.remote
      ~.experiment       : experiment
      report             : format local genetic experiment checkpoint ~.files ~.experiment ~.pages
                           count

      ~.cli.console      : count checkpoint spark ~.files
      ~.cli.options      : format spark ~.spark.setup ~.cli.console ~.reading ~.reading.placement
      ~.cli.method       : local genetic ~.solve ~.cli.options
      ~.cli.count        : . plan count checkpoint exact spark ~.operation ~.files ~.cli.console
                           ~.cli.options ~.running ~.estimate ~.certificate ~.pages
      ~.cli.trace        : exact local genetic checkpoint ~.solve ~.files ~.pages ~.cli.console
      ~.cli.solve        : format exact genetic checkpoint spark ~.solve ~.files ~.cli.console
                           ~.cli.options ~.cli.method local ~.reading.placement ~.cli.trace
      ~.cli.experiment   : experiment checkpoint spark report ~.solve ~.cli.console ~.cli.options
                           ~.cli.method ~.experiment ~.spark.serializers
      ~.cli.verify       : . ~.reading ~.reading.placement ~.cli.console ~.cli.options
      ~.cli              : count ~.cli.console ~.cli.options ~.cli.count ~.cli.solve
                           ~.cli.experiment ~.cli.verify . checkpoint spark ~.spark.setup
      cli                : ~.cli
      """;

  private static final List<String> FOR_ALL = List.of("~.input", "~.text", "board", "search");

  @Test
  void everyPackageIsListedAndUsesOnlyWhatItMay() {
    Map<String, Set<String>> allowed = allowedUses();
    assertThat(ProgramClasses.ALL.stream().map(ArchitectureTest::packageOf).distinct())
        .containsExactlyInAnyOrderElementsOf(allowed.keySet());

    List<String> forbidden =
        ProgramClasses.ALL.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> use.getTargetClass().getPackageName().startsWith("nqueens"))
            .filter(
                use ->
                    !allowed
                        .get(packageOf(use.getOriginClass()))
                        .contains(packageOf(use.getTargetClass())))
            .map(use -> use.getDescription())
            .toList();
    assertThat(forbidden).isEmpty();
  }

  @Test
  void onlyTheChecksOfATotalKnowThePublishedCounts() {
    assertThat(ProgramClasses.ALL.get(PublishedCounts.class).getDirectDependenciesToSelf())
        .extracting(use -> use.getOriginClass().getName())
        .containsOnly("nqueens.TotalChecks");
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

  private static Map<String, Set<String>> allowedUses() {
    Map<String, Set<String>> allowed = new LinkedHashMap<>();
    for (String row : ALLOWED.strip().split("\n+(?=\\S)")) {
      String name = row.substring(0, row.indexOf(':')).strip();
      Set<String> uses = new HashSet<>(List.of(row.substring(row.indexOf(':') + 1).split("\\s+")));
      uses.remove("");
      assertThat(uses).as("what %s uses", name).allMatch(allowed::containsKey);
      FOR_ALL.stream().filter(allowed::containsKey).forEach(uses::add);
      uses.add(name);
      allowed.put(name, uses);
    }
    return allowed;
  }

  private static String packageOf(JavaClass type) {
    String name = type.getPackageName();
    return name.equals("nqueens")
        ? "."
        : name.substring("nqueens.".length()).replace("internal", "~");
  }
}
