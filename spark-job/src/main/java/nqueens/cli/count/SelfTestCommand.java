package nqueens.cli.count;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.OutputOption;
import nqueens.cli.options.WhereOptions;
import nqueens.count.Heap;
import nqueens.count.SelfTest;
import nqueens.spark.SparkSelfTest;
import nqueens.support.HumanUnits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens selftest}. */
@Command(
    description = "Tests and times every core of a machine or a cluster, on values that are known.",
    footer = {
      "  queens selftest",
      "  spark-submit --master spark://HOST:7077 queens.jar selftest --seconds 10m"
    })
public final class SelfTestCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Start new rounds for this long. The default is 30. One round always runs.")
  private Duration time = Duration.ofSeconds(30);

  @Mixin private final KernelOption kernel = new KernelOption();
  @Mixin private final WhereOptions where;

  @Mixin private final OutputOption output = new OutputOption();

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public SelfTestCommand(Terminal terminal) {
    this.terminal = terminal;
    where = new WhereOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    where.check();
    SelfTest test = new SelfTest(time, kernel.isScalar());
    Destination destination = output.destination(terminal, SameAnswer.inVerdict(json.isSet()));
    WhereOptions.Workload work =
        new WhereOptions.Workload("queens selftest", false, Heap.threadsThatFit(SelfTest.MEMORY));
    SelfTestAnswer answer;
    try (ProgressDisplay display = ProgressDisplay.start(terminal, "Self-test")) {
      display.update("of about " + HumanUnits.duration((double) time.toSeconds()));
      answer =
          new SelfTestAnswer(
              where.run(
                  work,
                  threads -> test.run(threads, terminal.cancellation()),
                  session -> SparkSelfTest.run(session, test)));
    }
    destination.write(json.isSet() ? answer.json()::writeTo : answer::writePlain);
    return answer.passed() ? ExitCode.OK : ExitCode.NO;
  }
}
