package nqueens;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The classes of both modules, without their tests. */
final class ProgramClasses {
  static {
    // Following every reference into Spark and the JDK would take most of the time.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
  }

  static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(place -> !place.contains("/test-classes/"))
          .withImportOption(place -> !place.contains("-tests.jar"))
          .withImportOption(place -> !place.contains("/nqueens/shaded/"))
          .importPackages("nqueens");

  private ProgramClasses() {}
}
