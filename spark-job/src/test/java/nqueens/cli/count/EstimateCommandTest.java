package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.Run;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.Converters;
import nqueens.estimate.SteppingClocks;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class EstimateCommandTest {
  @Test
  void coreHoursComeWithAnInterval() {
    JsonNode json = estimate(10, "--seconds", "1h", "--json").json();
    assertThat(json.get("coreHours").doubleValue())
        .isStrictlyBetween(
            json.get("coreHoursLow").doubleValue(), json.get("coreHoursHigh").doubleValue());
    assertThat(json.get("secondsNeeded").isNull()).isTrue();

    Run run = estimate(10, "--seconds", "1h");
    assertThat(run.out()).containsPattern("timed   \\d+ cold runs: 95% interval .* core-hours");
    assertThat(run.err()).doesNotContain("Warning");
  }

  @Test
  void tooShortATimeSaysWhatWouldDo() {
    Run run = estimate(26, "--seconds", 0.001);
    assertThat(run.out()).contains("work    NOT MEASURED").doesNotContain("timed");
    assertThat(run.err()).contains("a model's").containsPattern("--seconds \\d+m? should do");

    JsonNode json = estimate(26, "--seconds", 0.001, "--json").json();
    assertThat(json.get("coreHoursLow").isNull()).isTrue();
    assertThat(json.get("coreHoursHigh").isNull()).isTrue();
    assertThat(json.get("secondsNeeded").longValue()).isPositive();
  }

  @Test
  void aPriceGivesTheCostOfBothPlans() {
    JsonNode json = estimate(10, "--seconds", "1h", "--price", 2, "--json").json();
    double hours = json.get("coreHours").doubleValue();
    double second = json.get("secondPlanCoreHours").doubleValue();
    assertThat(second).isPositive();
    assertThat(json.get("cost").doubleValue()).isCloseTo(2 * hours, withinPercentage(1e-9));
    assertThat(json.get("costWithSecondPlan").doubleValue())
        .isCloseTo(2 * (hours + second), withinPercentage(1e-9));

    assertThat(estimate(26, "--seconds", 0.001, "--price", 0.03).out())
        .containsPattern(
            "cost    [\\d.]+ \\(NOT MEASURED\\), at 0.03 a core-hour\nsecond .*\nboth ");
    assertThat(estimate(10, "--queen", "a1", "--seconds", 1, "--price", 1).out())
        .contains("cost")
        .doesNotContain("both");
    for (String bad : List.of("0", "-1", "0,03", "$1", "NaN", ".")) {
      assertThat(Run.queens("estimate", 8, "--price=" + bad).err())
          .contains("--price must be a number above 0");
    }
  }

  private static Run estimate(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false);
    String[] args =
        Stream.concat(Stream.of(words), Stream.of("--threads", 1))
            .map(String::valueOf)
            .toArray(String[]::new);
    EstimateCommand command =
        new EstimateCommand(terminal, SteppingClocks.of(Duration.ofMillis(1)));
    int code = Converters.applyTo(new CommandLine(command)).execute(args);
    try {
      terminal.out().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }
}
