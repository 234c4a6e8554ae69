package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Keeps the promise of docs/library.md. {@code api/released.txt} lists what was public in the last
 * release, and never loses a line. {@code api/added.txt} lists what has become public since.
 */
class ApiTest {
  private static final Path MODULE = Path.of(System.getProperty("queens.root"), "spark-job");
  private static final List<String> TODAY = PublicSignatures.all();

  @Test
  void everyReleasedSignatureIsThere() throws IOException {
    List<String> lost = new ArrayList<>(stored("released.txt"));
    assertThat(lost).isNotEmpty();
    lost.removeAll(TODAY);
    assertThat(lost).as("Users' programs need these").isEmpty();
  }

  @Test
  void nothingBecomesPublicByAccident() throws IOException {
    List<String> added = new ArrayList<>(TODAY);
    added.removeAll(stored("released.txt"));
    Path candidates = Files.write(MODULE.resolve("target/added.txt"), added);
    assertThat(added)
        .as("Move what is not API to nqueens.internal, then copy %s to api/", candidates)
        .containsExactlyInAnyOrderElementsOf(stored("added.txt"));
  }

  @Test
  void noPromisedSignatureNeedsAnInternalType() {
    assertThat(TODAY).noneMatch(signature -> signature.contains("nqueens.internal."));
  }

  private static List<String> stored(String name) throws IOException {
    return Files.readAllLines(MODULE.resolve("src/test/resources/api").resolve(name));
  }
}
