package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.board.Board;
import nqueens.checkpoint.SimulatedCampaign;
import nqueens.count.Count;
import nqueens.operation.EngineChoice;
import nqueens.pages.report.Browser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The status page in Chromium, on a simulated count of N = 29. */
class StatusPageIT {
  private static final String ODD_HOST =
      "<img_src=x_onerror=alert(1)>&a-very-long-name.compute.example";

  /** Counts the labels and cells that are outside the window, or too wide for their place. */
  private static final String UNREADABLE =
      """
      return [...document.querySelectorAll("td, th, pre, dd, .ticks span, span.now, .shards i")].filter((item) => {
        const box = item.getBoundingClientRect();
        return box.left < 0 || box.right > document.documentElement.clientWidth
          || item.scrollWidth > item.clientWidth + 1;
      }).length;
      """;

  @RegisterExtension static Browser browser = new Browser();
  @TempDir static Path campaign;

  @BeforeAll
  static void writeThePage() throws IOException {
    simulate(campaign);
    Run run = Run.in(campaign, "status DIR --output DIR/status.html");
    assertThat(run.exitCode()).as(run.err()).isZero();
  }

  /** Writes the campaign into the folder that is named, to look at its page. */
  public static void main(String[] args) throws IOException {
    simulate(Path.of(args[0]));
  }

  /**
   * Of 400 shards, 240 are done and 60 run. One host is distrusted, and one has left its shard to
   * three others.
   */
  private static void simulate(Path parent) throws IOException {
    Board board = Board.plain(29);
    Instant now = Instant.now();
    SplittableRandom random = new SplittableRandom(1);
    SimulatedCampaign first = new SimulatedCampaign(parent, Count.of(board).main(), now);
    for (int shard = 1; shard <= 300; shard++) {
      String host = shard == 9 ? ODD_HOST : "spot-" + shard;
      SimulatedCampaign.Run run =
          first
              .run(shard + "/400", host)
              .speed(shard % 97 == 0 ? 0.3 : random.nextDouble(0.6, 1.3));
      if (shard > 240) {
        run.upTo(random.nextDouble(0.05, 0.95));
      } else {
        run.silentFor(Duration.ofMinutes(60L * (250 - shard)))
            .audited(0.05)
            .upTo(shard == 17 ? 0.3 : 1);
      }
      (shard == 120 ? run.distrusted() : run).write(4);
    }
    first.run("17/400:1/3", "alder").upTo(0.5).write(8);
    SimulatedCampaign second =
        new SimulatedCampaign(
            parent, new EngineChoice(null, null, null, true).newCount(board).main(), now);
    for (int shard = 1; shard <= 4; shard++) {
      second.run(shard + "/20", "rack-" + shard).upTo(0.6).write(32);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 360})
  void showsTheCampaignWithinTheWindow(int width) throws IOException {
    RemoteWebDriver page = browser.open(campaign.resolve("status.html"), width);
    browser.assertSelfContainedAndWithinTheWindow();
    assertThat(browser.number(UNREADABLE)).isZero();

    assertThat(page.getTitle()).matches("Q\\(29\\): 6\\d\\.\\d% done");
    assertThat(texts(page, ".outlook"))
        .hasSize(2)
        .allMatch(text -> text.startsWith("Expected to end in "));
    assertThat(page.findElement(By.className("outlook")).getRect().getY())
        .as("on the first screen")
        .isLessThan(500);
    assertThat(page.findElements(By.cssSelector("#progress polyline"))).hasSize(4);
    assertThat(texts(page, ".submit b"))
        .containsExactly("120,301-400 of 400; 17/400:2-3 of 3", "5-20 of 20");
    for (String state : List.of("audited", "done", "doubted", "running", "missing")) {
      assertThat(page.findElements(By.cssSelector(".map rect." + state))).isNotEmpty();
    }
    assertThat(browser.number("return document.querySelectorAll('#hosts tbody tr').length"))
        .isEqualTo(305);
    assertThat(texts(page, "#hosts tbody tr:nth-child(-n + 2)"))
        .satisfiesExactly(
            row -> assertThat(row).contains("spot-120", "distrusted: failed a self-check"),
            row -> assertThat(row).contains(" 0.3"));
    assertThat(page.findElement(By.id("hosts")).getDomProperty("textContent")).contains(ODD_HOST);
  }

  @Test
  void aWatchedPageReloadsItselfUntilTheCountIsComplete(@TempDir Path folder) throws Exception {
    Run.in(folder, "count 13 --checkpoint DIR/a --shard 1/2");
    Path file = folder.resolve("status.html");
    try (Launched watch =
        Launched.queens(folder, List.of(), "status", ".", "--output", file, "--every", 0.2)) {
      watch.awaitWhileRunning("the page", () -> Files.exists(file));
      RemoteWebDriver page = browser.open(file, 360);
      Run.in(folder, "count 13 --checkpoint DIR/b --shard 2/2");
      Launched.await("the total", () -> "Q(13) = 73712".equals(page.getTitle()));
      assertThat(watch.finish().exitCode()).isZero();
      assertThat(page.findElements(By.cssSelector("meta[http-equiv=refresh]"))).isEmpty();
    }
  }

  private static List<String> texts(RemoteWebDriver page, String selector) {
    return page.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }
}
