package nqueens.cli;

import java.util.ArrayList;
import java.util.List;
import nqueens.count.Blocks;
import nqueens.count.Range;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/** The runs of units that a checkpoint lacks. */
record Gaps(Work work) {
  private static final int SHOWN = 8;

  /** Names some blocks' units, with their plan unless it is the main one. */
  static String name(Plan plan, Range range) {
    Target target = plan.id().target();
    return (target == Target.ALL ? "" : target.label() + ":") + new Blocks(plan).describe(range);
  }

  long count() {
    return work.parts().stream().mapToLong(part -> Range.runsOf(part.blocks()).count()).sum();
  }

  List<String> first() {
    List<String> names = new ArrayList<>();
    for (Work.Part part : work.parts()) {
      Range.runsOf(part.blocks())
          .limit(SHOWN - names.size())
          .forEach(run -> names.add(name(part.plan(), run)));
    }
    return names;
  }

  @Override
  public String toString() {
    long more = count() - SHOWN;
    return "units "
        + String.join(", ", first())
        + (more > 0 ? " and " + Words.whole(more) + " more gaps" : "");
  }
}
