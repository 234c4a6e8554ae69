package nqueens.pages.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Chromium for the tests of one class, with no network. It needs chromium and chromedriver on the
 * PATH.
 */
public final class Browser implements AfterAllCallback {
  private final Map<List<Long>, RemoteWebDriver> windows = new HashMap<>();
  private ChromeDriverService service;
  private RemoteWebDriver driver;
  private long width;

  /** Opens a page in a window of this many pixels across. */
  public RemoteWebDriver open(Path page, long windowWidth) throws IOException {
    return open(page, windowWidth, 800);
  }

  public RemoteWebDriver open(Path page, long windowWidth, long height) throws IOException {
    if (service == null) {
      service =
          new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
      service.start();
    }
    width = windowWidth;
    driver = windows.computeIfAbsent(List.of(width, height), unused -> newWindow(height));
    // Reading the log empties it of what the last page wrote.
    driver.manage().logs().get(LogType.BROWSER);
    driver.get(page.toUri().toString());
    return driver;
  }

  private RemoteWebDriver newWindow(long height) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-sync")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--host-resolver-rules=MAP * ~NOTFOUND")
            .setExperimentalOption(
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", width, "height", height, "touch", false)));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    return new RemoteWebDriver(service.getUrl(), options, false);
  }

  /** Runs a script that returns a whole number. */
  public long number(String script) {
    return (Long) driver.executeScript(script);
  }

  /** Checks that the page logged no error, fetched nothing and is no wider than the window. */
  public void assertSelfContainedAndWithinTheWindow() {
    assertThat(driver.manage().logs().get(LogType.BROWSER)).isEmpty();
    assertThat(number("return performance.getEntriesByType('resource').length")).isZero();
    assertThat(number("return document.documentElement.scrollWidth")).isEqualTo(width);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    windows.values().forEach(RemoteWebDriver::quit);
    if (service != null) {
      service.stop();
    }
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
