package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import nqueens.pages.report.Browser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Opens the page of a trace in Chromium. */
class TracePageIT {
  private static final String CURVE_HAS_COLOUR =
      """
      const canvas = document.querySelector("#side canvas");
      const rgba = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      return rgba.some((red, i) => i % 4 === 0 && Math.abs(red - rgba[i + 2]) > 100);
      """;

  @RegisterExtension static Browser browser = new Browser();
  @TempDir Path folder;
  private RemoteWebDriver page;

  @ParameterizedTest
  @ValueSource(longs = {1280, 375})
  void stepsThroughBacktrackingByButtonsKeysAndSlider(long width) throws IOException {
    open("4", width);
    assertThat(queens()).isEmpty();

    page.findElement(By.id("next")).click();
    assertThat(queens()).isEqualTo("(1,1)");
    assertThat(attackedSquares()).isEqualTo(9);

    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(text("#text"))
        .isEqualToIgnoringCase("reject (2,2): the queen on (1,1) attacks it along a diagonal");
    assertThat(count(".tree .rejected")).isEqualTo(2);

    // The middle of the slider.
    page.findElement(By.id("slider")).click();
    assertThat(text("#position")).isEqualTo("Step 15 of 30");
    assertThat(queens()).isEqualTo("(1,1) (2,4) (3,2)");

    press(Keys.END);
    assertThat(queens()).isEqualTo("(1,2) (2,4) (3,1) (4,3)");
    assertThat(text("#summary")).isEqualTo("It tried 26 squares. Solved.");
    assertThat(count(".tree g")).isEqualTo(26);
    assertThat(count(".tree .standing")).isEqualTo(4);
    assertThat(
            browser.number(
                "return Math.round(document.querySelector('nav').getBoundingClientRect().bottom)"))
        .isLessThanOrEqualTo(800);
    browser.assertSelfContainedAndWithinTheWindow();
  }

  @Test
  void playsToTheEndAndPauses() throws IOException {
    open("4", 1280);
    page.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
    page.findElement(By.id("next")).click();

    press(Keys.SPACE);
    assertThat(text("#play")).isEqualTo("Pause");
    press(Keys.SPACE);
    assertThat(text("#play")).isEqualTo("Play");

    press("+", "+", Keys.SPACE);
    assertThat(text("#summary.solved")).endsWith("Solved.");
    assertThat(text("#play")).isEqualTo("Play");
  }

  @ParameterizedTest
  @CsvSource({
    "1280, 8 --method hill-climb --sideways 1, true, .log li, 1",
    "375, 8 --method hill-climb --sideways 1, true, .log li, 1",
    "1280, 16 --method hybrid --population 10, true, .stages svg, 4",
    "375, 16 --method hybrid --population 10, true, .stages svg, 4",
    "375, 16 --method ga --islands 4 --population 10, true, .islands tr, 5",
    "375, 30 --method min-conflicts, false, .log li, 7",
    "375, 8 --queen b4 --queen d5 --block a1, false, .tree .standing, 6"
  })
  void everyStepIsDrawnAndTheLastBoardIsTheAnswer(
      long width, String search, boolean curve, String part, int least) throws IOException {
    Run run = open(search + " --seed 1", width);

    page.executeScript(
        "for (let i = 0; i < slider.max; i++) document.getElementById('next').click()");

    assertThat(text("#summary")).endsWith("Solved.");
    assertThat(count(part)).isGreaterThanOrEqualTo(least);
    if (curve) {
      assertThat(page.executeScript(CURVE_HAS_COLOUR)).isEqualTo(true);
    }
    assertThat(queens()).isEqualTo(run.out().strip().replace('\n', ' '));
    browser.assertSelfContainedAndWithinTheWindow();
  }

  @ParameterizedTest
  @CsvSource({"16, The trace was cut, Solved.", "3 --method ga, '', No solution exists"})
  void showsACutTraceAndAnEmptyOne(String search, String notice, String summary)
      throws IOException {
    open(search, 375);

    press(Keys.END);

    assertThat(text("header")).contains(notice);
    assertThat(text("#summary")).startsWith(summary);
    browser.assertSelfContainedAndWithinTheWindow();
  }

  private Run open(String search, long width) throws IOException {
    Run run = Run.in(folder, "solve " + search + " --trace DIR/trace.html");
    page = browser.open(folder.resolve("trace.html"), width);
    return run;
  }

  private void press(CharSequence... keys) {
    new Actions(page).sendKeys(keys).perform();
  }

  private String text(String selector) {
    return page.findElement(By.cssSelector(selector)).getText();
  }

  private int count(String selector) {
    return page.findElements(By.cssSelector(selector)).size();
  }

  private String queens() {
    return attribute("#board svg", "aria-label").replace("Queens:", "").strip();
  }

  private long attackedSquares() {
    return attribute("#board .attacked", "d").chars().filter(letter -> letter == 'M').count();
  }

  private String attribute(String selector, String name) {
    return page.findElement(By.cssSelector(selector)).getDomAttribute(name);
  }
}
