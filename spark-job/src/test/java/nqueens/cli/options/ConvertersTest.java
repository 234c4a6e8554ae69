package nqueens.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertersTest {
  @ParameterizedTest
  @CsvSource({
    "30, PT30S",
    ".5, PT0.5S",
    "50ms, PT0.05S",
    "90s, PT1M30S",
    "10 s, PT10S",
    "45m, PT45M",
    "2min, PT2M",
    "1.5H, PT1H30M",
    "3h50m, PT3H50M",
    "1h 2m 3s, PT1H2M3S"
  })
  void readsATime(String text, Duration time) {
    assertThat(new Converters.Time().convert(text)).isEqualTo(time);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "0h", "-1", "1h30", "h", "3d", "1e3", "NaN", "5s later", "1 2"})
  void refusesWhatIsNoTimeOrCouldMeanTwo(String text) {
    assertThatThrownBy(() -> new Converters.Time().convert(text))
        .hasMessageContaining("above 0")
        .hasMessageEndingWith("not '" + text + "'.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          33                   | N must be from 1 to 32, not '33'.
          4294967297           | N must be from 1 to 32, not '4294967297'.
          8.5                  | N must be a whole number from 1 to 32, not '8.5'.
          99999999999999999999 | N must be a whole number from 1 to 32, not '99999999999999999999'.
          """)
  void refusalNamesTheValueAndTheRange(String text, String message) {
    assertThatThrownBy(() -> Converters.whole("N", text, 1, 32)).hasMessage(message);
  }
}
