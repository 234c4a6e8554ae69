package nqueens.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import nqueens.cli.console.Terminal;
import nqueens.cli.count.AuditCommand;
import nqueens.cli.count.CertifyCommand;
import nqueens.cli.count.CountCommand;
import nqueens.cli.count.EstimateCommand;
import nqueens.cli.count.RecountCommand;
import nqueens.cli.count.SelfTestCommand;
import nqueens.cli.count.StatusCommand;
import nqueens.cli.experiment.ExperimentCommand;
import nqueens.cli.solve.ListCommand;
import nqueens.cli.solve.SolveCommand;
import nqueens.cli.verify.VerifyCommand;
import nqueens.support.Labels;

/** The table of commands, in the order of the help. A constant's name, in lower case, is typed. */
enum Subcommand {
  COUNT(CountCommand::new),
  ESTIMATE(EstimateCommand::new),
  STATUS(StatusCommand::new),
  AUDIT(AuditCommand::new),
  SELFTEST(SelfTestCommand::new),
  CERTIFY(CertifyCommand::new),
  RECOUNT(RecountCommand::new),
  SOLVE(SolveCommand::new),
  LIST(ListCommand::new),
  VERIFY(VerifyCommand::new),
  EXPERIMENT(ExperimentCommand::new),
  COMPLETION(CompletionCommand::new);

  @SuppressWarnings("ImmutableEnumChecker") // A constructor reference holds no state.
  private final Function<Terminal, Callable<Integer>> constructor;

  Subcommand(Function<Terminal, Callable<Integer>> constructor) {
    this.constructor = constructor;
  }

  /** Reading a command's annotations takes time, so only the one that is named is needed. */
  static List<Subcommand> neededFor(String... args) {
    for (Subcommand command : values()) {
      if (args.length > 0 && args[0].equals(Labels.of(command))) {
        return List.of(command);
      }
    }
    return List.of(values());
  }

  Callable<Integer> create(Terminal terminal) {
    return constructor.apply(terminal);
  }
}
