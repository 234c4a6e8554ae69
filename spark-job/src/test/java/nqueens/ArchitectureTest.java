package nqueens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use those on the lines above its own. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("nqueens.internal.input.."),
          List.of("nqueens.board.."),
          List.of("nqueens.format.."),
          List.of("nqueens.search.."),
          List.of("nqueens.plan.."),
          List.of("nqueens.backtrack..", "nqueens.parity.."),
          List.of("nqueens.count.."),
          List.of("nqueens.exact.."),
          List.of("nqueens.local.."),
          List.of("nqueens.genetic.."),
          List.of("nqueens.experiment.."),
          List.of("nqueens"),
          List.of("nqueens.checkpoint.."),
          List.of("nqueens.spark.."),
          List.of("nqueens.report.."),
          List.of("nqueens.cli.."));

  private static final JavaClasses PROGRAM =
      new ClassFileImporter()
          .withImportOption(place -> !place.contains("/test-classes/"))
          .withImportOption(place -> !place.contains("-tests.jar"))
          .importPackages("nqueens");

  @Test
  void everyPackageHasALayer() {
    classes().should().resideInAnyPackage(packagesFrom(0, "")).check(PROGRAM);
  }

  @Test
  void importsPointOnlyUpTheTable() {
    for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
      for (String name : LAYERS.get(layer)) {
        noClasses()
            .that()
            .resideInAPackage(name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packagesFrom(layer, name))
            .allowEmptyShould(true)
            .check(PROGRAM);
      }
    }
  }

  private static String[] packagesFrom(int layer, String except) {
    return LAYERS.stream()
        .skip(layer)
        .flatMap(Collection::stream)
        .filter(name -> !name.equals(except))
        .toArray(String[]::new);
  }
}
