package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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

  private static final String ALWAYS_IN_VIEW =
      "#board, #legend, #caption, nav :is(button, input, select)";

  /** Names what is outside the window, too small, cut off, or covered by something else. */
  private static final String OUT_OF_VIEW =
      """
      const bottom = document.querySelector("nav").getBoundingClientRect().top;
      return [...document.querySelectorAll(arguments[0])].filter((part) => {
        const box = part.getBoundingClientRect();
        const front = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return box.top < 0 || box.left < 0 || box.right > innerWidth || !part.contains(front)
          || box.bottom > (part.closest("nav") ? innerHeight : bottom)
          || (part.id === "caption" && part.scrollHeight > part.clientHeight + 1)
          || (part.id === "board" && Math.min(box.width, box.height) < 220);
      }).map((part) => part.id || part.textContent);
      """;

  /** Returns the labels of the board that are under 10 pixels high, or touch another. */
  private static final String UNREADABLE_LABELS =
      """
      const labels = [...document.querySelectorAll("#board .label")];
      const boxes = labels.map((label) => label.getBoundingClientRect());
      const touch = (a, b) => a.left < b.right + 2 && b.left < a.right + 2
        && Math.abs(a.top - b.top) < 0.8 * a.height;
      return labels.filter((label, i) => boxes[i].height < 10
        || boxes.some((other, j) => j !== i && touch(boxes[i], other))).map((label) => label.textContent);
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
    "1280, 16 --method hybrid --population 10, true, .stages svg, 2",
    "375, 16 --method hybrid --population 10, true, .stages svg, 2",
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

  @ParameterizedTest
  @CsvSource({"375, 667", "667, 375", "1024, 768", "1366, 625"})
  void theBoardTheTextAndTheControlsAreInViewTogether(long width, long height) throws IOException {
    String[] searches = {"24 --method hybrid --population 6", "16 --method ga --islands 4", "8"};
    for (String search : searches) {
      Run.in(folder, "solve " + search + " --seed 3 --trace DIR/" + search.length() + ".html");
      page = browser.open(folder.resolve(search.length() + ".html"), width, height);
      press(Keys.END);
      String captions = width > 1000 ? ", .stages figcaption" : "";
      assertThat((List<?>) page.executeScript(OUT_OF_VIEW, ALWAYS_IN_VIEW + captions)).isEmpty();
      page.executeScript("document.getElementById('about').scrollIntoView()");
      assertThat((List<?>) page.executeScript(OUT_OF_VIEW, ALWAYS_IN_VIEW)).isEmpty();
      browser.assertSelfContainedAndWithinTheWindow();
    }
  }

  @ParameterizedTest
  @CsvSource({"8, 375", "24, 375", "32, 1280", "100, 375", "1000, 1280", "10000, 375"})
  void theLinesAreNumberedReadablyAtAnySize(int size, long width) throws IOException {
    open(size + " --method min-conflicts --seed 1", width);
    assertThat(count("#board .label")).isGreaterThanOrEqualTo(4);
    assertThat((List<?>) page.executeScript(UNREADABLE_LABELS)).isEmpty();
  }

  @Test
  void theHybridExplainsItsWordsAndHowTheSolutionWasMade() throws IOException {
    open("32 --method hybrid --seed 1", 1280);
    press(Keys.END);
    assertThat(text("#side")).contains("How the new best board was made", "A yellow band is");
    assertThat(text(".stages figure:last-child")).contains("fitness 992");
    assertThat(text("#about"))
        .contains("it may climb", "A neighbour is", "A solution has fitness 992");
  }

  @Test
  void everyIslandHasACurveAndAMigrantsFitnessIsNamed() throws IOException {
    open("16 --method ga --islands 12 --population 10 --seed 1", 1280);
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(count(".islands path")).isEqualTo(12);
    assertThat(text(".islands")).containsPattern("from island 12: fitness 2\\d\\d");
  }

  @Test
  void theAddressKeepsTheStepAndSpacePressesAButton() throws IOException {
    open("4", 1280);
    page.findElement(By.id("next")).click();
    press(Keys.SPACE, Keys.SPACE);
    assertThat(text("#play")).isEqualTo("Play");
    assertThat(page.getCurrentUrl()).endsWith("#3");

    page.navigate().refresh();
    assertThat(text("#position")).isEqualTo("Step 3 of 30");
    press(Keys.ARROW_RIGHT);
    page.get("about:blank");
    page.navigate().back();
    assertThat(text("#position")).isEqualTo("Step 4 of 30");
    assertThat(page.findElement(By.id("slider")).getDomProperty("value")).isEqualTo("4");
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
