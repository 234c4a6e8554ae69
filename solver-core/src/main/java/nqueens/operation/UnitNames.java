package nqueens.operation;

import java.util.BitSet;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Range;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** Units as users write them: {@code 17}, {@code 400-420}, and {@code half-turn:3} in that plan. */
public final class UnitNames {
  private static final Pattern NAME =
      Pattern.compile("(?:([a-z-]+):)?(\\d{1,18})(?:-(\\d{1,18}))?");

  private UnitNames() {}

  /** Names the units of some blocks. */
  public static String of(Plan plan, Range blocks) {
    Target target = plan.id().target();
    return (target == Target.ALL ? "" : target.label() + ":") + new Blocks(plan).describe(blocks);
  }

  /** Returns the blocks that hold the units of a name. */
  public static Work.Part parse(String name, Count count) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw outOfRange(name, count.main());
    }
    String label = Objects.requireNonNullElse(parts.group(1), Target.ALL.label());
    Plan plan =
        count.plans().stream()
            .filter(each -> each.id().target().label().equals(label))
            .findFirst()
            .orElseThrow(() -> new BadInputException("No plan named '%s' is stored.", label));
    long first = Long.parseLong(parts.group(2));
    long last = parts.group(3) == null ? first : Long.parseLong(parts.group(3));
    if (last < first || last >= plan.size()) {
      throw outOfRange(name, plan);
    }
    BitSet blocks = new BitSet();
    blocks.set((int) (first / plan.blockSize()), (int) (last / plan.blockSize()) + 1);
    return new Work.Part(plan, blocks);
  }

  private static BadInputException outOfRange(String name, Plan plan) {
    return new BadInputException(
        "%s must be a unit or a range within 0-%s, not '%s'.",
        new Setting("unit"), plan.size() - 1, name);
  }
}
