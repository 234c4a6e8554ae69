package nqueens.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.cli.Run;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Opens the report and the certificate in Chromium. It needs chromium and chromedriver on the PATH.
 */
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
  private ChromeDriverService service;
  private RemoteWebDriver browser;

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

    open(folder.resolve("report.html"), width);

    assertThat(browser.manage().logs().get(LogType.BROWSER)).isEmpty();
    assertThat(script("return performance.getEntriesByType('resource').length")).isZero();
    assertThat(script("return document.documentElement.scrollWidth")).isEqualTo(width);
    assertThat(script(PLOTS_WITH_A_LINE)).isEqualTo(plots);
    assertThat(script("return [...document.images].filter((img) => img.naturalWidth).length"))
        .isEqualTo(boards);
    assertThat(browser.findElements(By.cssSelector("#results tbody tr"))).hasSize(rows);
    browser.findElement(By.tagName("summary")).click();
    assertThat(browser.findElement(By.className("runs")).getText()).contains("queens solve");
  }

  @ParameterizedTest
  @ValueSource(longs = {1280, 360})
  void showsACertificateWithinTheWindow(long width) throws IOException {
    Path stored = folder.resolve("stored");
    Run.queens("count", 14, "--checkpoint", stored);
    Run.queens("count", 14, "--checkpoint", stored, "--double-check");
    assertThat(Run.queens("certify", stored, "--output", folder).exitCode()).isZero();

    open(folder.resolve("certificate.html"), width);

    assertThat(browser.manage().logs().get(LogType.BROWSER)).isEmpty();
    assertThat(script("return performance.getEntriesByType('resource').length")).isZero();
    assertThat(script("return document.documentElement.scrollWidth")).isEqualTo(width);
    assertThat(browser.findElement(By.tagName("h1")).getText()).isEqualTo("Q(14) = 365596");
    assertThat(browser.findElement(By.id("checks")).getText()).contains("both plans", "not made");
  }

  @AfterEach
  void close() {
    if (browser != null) {
      browser.quit();
    }
    if (service != null) {
      service.stop();
    }
  }

  private void open(Path page, long width) throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-sync")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--host-resolver-rules=MAP * ~NOTFOUND")
            .setExperimentalOption(
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", width, "height", 800, "touch", false)));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    service.start();
    browser = new RemoteWebDriver(service.getUrl(), options, false);
    browser.get(page.toUri().toString());
  }

  private long script(String script) {
    return (Long) browser.executeScript(script);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> Path.of(directory, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"))
        .toFile();
  }
}
