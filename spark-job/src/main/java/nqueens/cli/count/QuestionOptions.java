package nqueens.cli.count;

import java.util.Optional;
import java.util.stream.Stream;
import nqueens.plan.Question;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for something other than the total. */
final class QuestionOptions {
  @Option(
      names = "--by-column",
      description = "For each square of row 1, count the solutions with a queen on it.")
  private boolean byColumn;

  @Option(
      names = "--by-square",
      description = "The same for every square. An --output that ends in .svg gets a heat map.")
  private boolean bySquare;

  @Option(
      names = "--symmetric",
      paramLabel = "TURN",
      description = "Count only the solutions that a half-turn or a quarter-turn leaves unchanged.")
  private @Nullable String turn;

  Optional<Question> question() {
    return Stream.of(
            Optional.ofNullable(turn).map(QuestionOptions::turnNamed),
            Optional.of(Question.BY_COLUMN).filter(any -> byColumn),
            Optional.of(Question.BY_SQUARE).filter(any -> bySquare))
        .flatMap(Optional::stream)
        .reduce(
            (one, other) -> {
              throw new BadInputException("Give%s or%s, not both.", wordsFor(one), wordsFor(other));
            });
  }

  /** Returns the arguments that ask a question, each after a space. */
  static String wordsFor(Question question) {
    return question == Question.TOTAL
        ? ""
        : (question.isTable() ? " --" : " --symmetric ") + question;
  }

  private static Question turnNamed(String name) {
    return Stream.of(Question.HALF_TURN, Question.QUARTER_TURN)
        .filter(question -> question.toString().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--symmetric must be half-turn or quarter-turn, not '%s'.", name));
  }
}
