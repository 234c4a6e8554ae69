package nqueens.pages.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.remote.RemoteWebDriver;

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

  /** Returns the text of each cell that is outside the window, cut off, or without a heading. */
  private static final String UNREADABLE_CELLS =
      """
      document.querySelectorAll("details").forEach((details) => (details.open = true));
      const cells = [...document.querySelectorAll(".figures td:not(:empty), .rankings td")];
      return cells.filter((cell) => {
        const box = cell.getBoundingClientRect();
        const frame = cell.closest("div");
        const hasHeading = cell.closest("table").tHead.offsetHeight > 0
          || ["::before", "::after"].some((part) => getComputedStyle(cell, part).content !== "none");
        return box.width === 0 || box.left < 0 || box.right > document.documentElement.clientWidth
          || cell.scrollWidth > cell.clientWidth || frame.scrollWidth > frame.clientWidth
          || (cell.cellIndex > 0 && !hasHeading);
      }).map((cell) => cell.closest("table").className + ": " + cell.textContent);
      """;

  private static final String TWELVE_VARIANTS =
      "--methods ga,hybrid --sizes 8,24 --runs 8 --evaluations 20000"
          + " --vary population=20,50,100 --vary mutation-rate=0.4,0.7";

  @RegisterExtension static Browser browser = new Browser();
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1280, '--sizes 6,16,32 --runs 3', 9, 7, 12",
    "360, '--sizes 6,16,32 --runs 3', 9, 7, 12",
    "360, '--sizes 40 --runs 1 --methods islands', 1, 5, 0",
    "1280, '" + TWELVE_VARIANTS + "', 24, 6, 24"
  })
  void drawsEverythingWithinTheWindow(long width, String options, int rows, long plots, long boards)
      throws IOException {
    WebDriver page = openReport(options, width);

    browser.assertSelfContainedAndWithinTheWindow();
    assertThat(browser.number(PLOTS_WITH_A_LINE)).isEqualTo(plots);
    assertThat(
            browser.number("return [...document.images].filter((img) => img.naturalWidth).length"))
        .isEqualTo(boards);
    assertThat(page.findElements(By.cssSelector("#results tbody tr"))).hasSize(rows);
    page.findElement(By.cssSelector("#runs summary")).click();
    assertThat(page.findElement(By.className("runs")).getText()).contains("queens solve");
  }

  @ParameterizedTest
  @CsvSource({
    "375, '--sizes 6,128 --runs 3', 60",
    "375, '" + TWELVE_VARIANTS + "', 240",
    "375, '--methods min-conflicts,ga --sizes 100000 --runs 2 --evaluations 150', 20",
    "900, '" + TWELVE_VARIANTS + "', 240"
  })
  void everyFigureIsReadableWithoutScrollingSideways(long width, String options, int mainCells)
      throws IOException {
    RemoteWebDriver page = openReport(options, width);

    assertThat(page.findElements(By.cssSelector("#results td"))).hasSize(mainCells);
    assertThat((List<?>) page.executeScript(UNREADABLE_CELLS)).isEmpty();
    browser.assertSelfContainedAndWithinTheWindow();
  }

  @Test
  void showsWhoBeatsWhomAndTheFitnessAtEqualBudgets() throws IOException {
    WebDriver page = openReport("--sizes 32,64 --evaluations 10000", 1280);

    assertThat(page.findElement(By.id("conclusion")).getText()).startsWith("In 4 of 6 comparisons");
    assertThat(page.findElement(By.id("rankings")).getText())
        .contains("1 ga 7/10 9,720 no. 2, 3", "hybrid 0/10 - none");
    assertThat(page.findElement(By.id("pairs")).getText())
        .contains("ga hill-climb 32 0.75 0.064 0.13 no");
    assertThat(page.findElement(By.id("budgets")).getText())
        .contains("ga 64 1,000 4032 0/10 4006 3992 3998.00 4.32");
    assertThat(page.findElement(By.id("costs")).getText()).contains("64 7/10 8,431 9,720 - †1,204");
  }

  @Test
  void aPlotDrawsABarAroundTheMedianUntilItsNameIsClicked() throws IOException {
    WebDriver page = openReport("--methods ga --sizes 16 --runs 10", 1280);
    String rowsWithColour =
        """
        const canvas = document.querySelectorAll("canvas")[1];
        const rgba = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
        const rows = new Set();
        for (let i = 0; i < rgba.length; i += 4) {
          if (rgba[i + 2] - rgba[i] > 100) rows.add(Math.floor(i / 4 / canvas.width));
        }
        return Math.round(rows.size / devicePixelRatio);
        """;

    // The mark alone is 8 pixels high.
    assertThat(browser.number(rowsWithColour)).isGreaterThan(30);
    page.findElements(By.cssSelector(".u-legend svg")).get(1).click();
    assertThat(browser.number(rowsWithColour)).isZero();
  }

  @Test
  void putsTheTrueAnswerAndTheTableFirstAndSaysWhyAPlotIsEmpty() throws IOException {
    WebDriver page = openReport("--sizes 32,64 --runs 10 --evaluations 1000", 375);

    assertThat(page.findElement(By.id("conclusion")).getText())
        .contains("final fitness", "No run solved.", "At n = 32 and 64, ga wins")
        .doesNotContain("evaluations");
    assertThat(page.findElement(By.id("results")).getRect().getY()).isLessThan(400);
    assertThat(page.findElement(By.id("rankings")).getText()).contains("1 ga 0/10 981.0");
    assertThat(page.findElements(By.cssSelector("#against-n .blank"))).hasSize(3);
    assertThat(browser.number(PLOTS_WITH_A_LINE))
        .isEqualTo(page.findElements(By.tagName("canvas")).size());
    assertThat(page.findElements(By.cssSelector("nav a")))
        .hasSize(8)
        .allSatisfy(
            link ->
                assertThat(page.findElements(By.cssSelector("h2" + link.getDomAttribute("href"))))
                    .hasSize(1));
    browser.assertSelfContainedAndWithinTheWindow();
  }

  @Test
  void opensWhenNoRunSolves() throws IOException {
    WebDriver page = openReport("--sizes 2,3 --runs 1", 375);

    browser.assertSelfContainedAndWithinTheWindow();
    assertThat(page.findElement(By.id("conclusion")).getText()).startsWith("Nothing is compared");
    assertThat(page.findElements(By.cssSelector("#rankings, #budgets"))).isEmpty();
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

  private RemoteWebDriver openReport(String options, long width) throws IOException {
    Stream<Object> start =
        Stream.of("experiment", "--seed", 1, "--master", "none", "--output", folder);
    Run run = Run.queens(Stream.concat(start, Stream.of(options.split(" "))).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return browser.open(folder.resolve("report.html"), width);
  }
}
