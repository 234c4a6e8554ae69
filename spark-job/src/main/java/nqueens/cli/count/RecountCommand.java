package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.BoardOptions;
import nqueens.cli.options.OutputOption;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.UnitNames;
import nqueens.count.Work;
import nqueens.operation.CertifiedPlan;
import nqueens.plan.Plan;
import nqueens.plan.Question;
import nqueens.support.BadInputException;
import nqueens.support.HumanUnits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens recount}. */
@Command(
    description = "Counts single units, and prints their lines of a certificate's results.tsv.",
    footer = {
      "  queens recount 24 --unit 5000",
      "  queens recount 20 --unit 17,400-420 --quick",
      "  queens recount 8 --unit 1 --terms"
    })
public final class RecountCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private final BoardOptions board;

  @Option(
      names = "--unit",
      paramLabel = "U[,U...]",
      required = true,
      description = "The units to count, such as 17,400-420.")
  private List<String> units = new ArrayList<>();

  @Option(
      names = "--quick",
      description =
          "Count as 'count' does. The default is the auditor, which shares no kernel with it.")
  private boolean quick;

  @Option(
      names = "--terms",
      description = "Say what each unit is: its terms' lines, weights and values. Uses no Spark.")
  private boolean terms;

  @Mixin private final EngineOptions engine = new EngineOptions();
  @Mixin private final TaskOptions tasks;

  @Mixin private final OutputOption output = new OutputOption();

  /** Makes the command, whose options the parser then fills in. */
  public RecountCommand(Terminal terminal) {
    this.terminal = terminal;
    board = new BoardOptions(terminal);
    tasks = new TaskOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    tasks.check();
    engine.check();
    RunSettings settings = new RunSettings(counter(), tasks.partitions().orElse(0), false);
    if (terms && tasks.namesMaster()) {
      throw new BadInputException(
          "--terms counts on this machine's threads, not on Spark. Give --master none.");
    }
    Plan plan = engine.plan(board.board(Plan.MAX_SIZE), Question.TOTAL);
    Count count = Count.of(List.of(plan));
    Work work = UnitNames.parse(units, count);
    Destination destination =
        output.destination(terminal, SameAnswer.inBytes(terms ? "unit\t" : "\\d"));
    Runner runner = EarlierCount.guarding(destination, false, tasks.runner("recount"));
    byte[] answer =
        terms
            ? describe(work.parts().get(0), runner, settings)
            : resultLines(plan, recount(work, runner, settings));
    destination.write(out -> out.write(answer));
    return ExitCode.OK;
  }

  private static byte[] resultLines(Plan plan, Ledger values) {
    return values.known().stream()
        .mapToObj(
            block ->
                CertifiedPlan.line(
                    UnitNames.of(plan, new Range(block, block + 1)), values.value(block)))
        .collect(joining())
        .getBytes(US_ASCII);
  }

  private byte[] describe(Work.Part chosen, Runner runner, RunSettings settings) {
    Plan plan = chosen.plan();
    StringBuilder text = new StringBuilder();
    for (int block : chosen.blocks().stream().toArray()) {
      Plan.Terms parts =
          plan.terms(new Blocks(plan).firstUnit(block)).orElseThrow(() -> hasNoTerms(plan));
      Work all = Work.of(parts.plan(), Shard.WHOLE.of(parts.plan()));
      text.append(parts.describe(recount(all, runner, settings)::value));
    }
    return text.toString().getBytes(US_ASCII);
  }

  private static BadInputException hasNoTerms(Plan plan) {
    return new BadInputException(
        "--terms goes with --engine parity only, and these units are the %s engine's.",
        plan.id().engine());
  }

  private Ledger recount(Work work, Runner runner, RunSettings settings) {
    Ledger values = new Ledger();
    try (tasks;
        ProgressDisplay display = ProgressDisplay.start(terminal, "Recount")) {
      display.update("of about " + HumanUnits.duration(work.cost(settings)) + " on one core");
      runner.run(work, settings, values::add);
    }
    return values;
  }

  private RunSettings.Counter counter() {
    if (engine.isScalar() && !quick) {
      throw new BadInputException("--kernel goes with --quick: the auditor has only one kernel.");
    }
    RunSettings.Counter usual =
        engine.isScalar() ? RunSettings.Counter.SCALAR : RunSettings.Counter.QUICKEST;
    return quick ? usual : RunSettings.Counter.AUDITOR;
  }
}
