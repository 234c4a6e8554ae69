package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.Published;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's certificate, checked as a stranger would. */
class CertificateIT {
  private static final Pattern STEP =
      Pattern.compile("<code>\\$ (.*?)</code>\\s*<samp>(.*?)</samp>", Pattern.DOTALL);

  @Test
  void eachCommandOnThePagePrintsWhatThePageShows(@TempDir Path folder) throws Exception {
    try (Stream<Path> files = Files.list(Shell.ROOT.resolve("docs/q23"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    String page =
        StringEscapeUtils.unescapeHtml4(Files.readString(folder.resolve("certificate.html")));
    List<MatchResult> steps = STEP.matcher(page).results().toList();
    assertThat(page).contains("Q(23) = " + Published.all(23), "both plans give the same total");
    assertThat(steps).hasSize(5);

    Map<String, String> path =
        Map.of("PATH", Shell.ROOT.resolve("scripts") + ":" + System.getenv("PATH"));
    for (MatchResult step : steps) {
      assertThat(Shell.succeed(folder, path, "sh", "-c", step.group(1)))
          .isEqualTo(step.group(2) + "\n");
    }
    Shell.succeed(folder, path, "sha256sum", "-c", "SHA256SUMS");
    String unit = steps.get(4).group(2);
    assertThat(Shell.succeed(folder, path, "sh", "-c", steps.get(4).group(1) + " --terms"))
        .endsWith("value" + unit.substring(unit.indexOf('\t')) + "\n");
  }
}
