package nqueens.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import nqueens.cli.Run;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver;

/** Opens the report and the certificate in Chromium. */
class PageIT {
  /** Axes and grids are grey, so a pixel with colour belongs to a method's line. */
  private static final String PLOTS_WITH_A_LINE =
      """
      return [...document.querySelectorAll("canvas")].filter((canvas) => {
        const rgba = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
        return rgba.some((red, i) => i % 4 === 0 && Math.abs(red - rgba[i + 2]) > 100);
      }).length;
      """;

  @TempDir Path folder;
  @RegisterExtension final Browser browser = new Browser();

  @ParameterizedTest
  @CsvSource({
    "1280, '--sizes 6,16,32 --runs 3', 9, 6, 12",
    "360, '--sizes 6,16,32 --runs 3', 9, 6, 12",
    "360, '--sizes 40 --runs 1 --methods islands', 1, 4, 0"
  })
  void drawsEverythingWithinTheWindow(long width, String options, int rows, long plots, long boards)
      throws IOException {
    Stream<Object> start = Stream.of("experiment", "--seed", 1, "--output", folder);
    Run run = Run.queens(Stream.concat(start, Stream.of(options.split(" "))).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();

    WebDriver page = browser.open(folder.resolve("report.html"), width);

    browser.assertSelfContainedAndWithinTheWindow();
    assertThat(browser.number(PLOTS_WITH_A_LINE)).isEqualTo(plots);
    assertThat(
            browser.number("return [...document.images].filter((img) => img.naturalWidth).length"))
        .isEqualTo(boards);
    assertThat(page.findElements(By.cssSelector("#results tbody tr"))).hasSize(rows);
    page.findElement(By.tagName("summary")).click();
    assertThat(page.findElement(By.className("runs")).getText()).contains("queens solve");
  }

  @ParameterizedTest
  @ValueSource(longs = {1280, 360})
  void showsACertificateWithinTheWindow(long width) throws IOException {
    Path stored = folder.resolve("stored");
    Run.queens("count", 14, "--checkpoint", stored);
    Run.queens("count", 14, "--checkpoint", stored, "--double-check");
    assertThat(Run.queens("certify", stored, "--output", folder).exitCode()).isZero();

    WebDriver page = browser.open(folder.resolve("certificate.html"), width);

    browser.assertSelfContainedAndWithinTheWindow();
    assertThat(page.findElement(By.tagName("h1")).getText()).isEqualTo("Q(14) = 365596");
    assertThat(page.findElement(By.id("checks")).getText()).contains("both plans", "not made");
  }
}
