package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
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
