package nqueens;

import java.util.List;
import nqueens.count.LocalRunner;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Target;

/** A host named {@code faulty}, which gets one block too high. */
public record FaultyRunner(Target target, int block, int excess) implements Runner {
  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    new LocalRunner().run(work, settings, report -> listener.accept(spoiled(report)));
  }

  private Report spoiled(Report report) {
    List<Tally> tallies =
        report.tallies().stream()
            .map(
                old ->
                    report.target() == target && old.block() == block
                        ? new Tally(block, old.value() + excess, old.micros())
                        : old)
            .toList();
    return new Report(report.target(), tallies, report.kernel(), "", "faulty", "");
  }
}
