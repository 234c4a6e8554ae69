package nqueens.count;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    Blocks all = new Blocks(plan);
    return of(plan.id().target(), all.firstUnit(blocks.from()), all.firstUnit(blocks.to()));
  }

  /** Names the units {@code from} to {@code to}, exclusive. */
  public static String of(Target target, long from, long to) {
    return (target == Target.ALL ? "" : target.label() + ":")
        + from
        + (to - from == 1 ? "" : "-" + (to - 1));
  }

  /** Returns the blocks that hold the named units. A text may name several, with commas between. */
  public static Work parse(List<String> texts, Count count) {
    Work work = Work.NONE;
    for (String text : texts) {
      for (String name : text.split(",", -1)) {
        if (name.isEmpty()) {
          throw new BadInputException(
              "%s '%s' has an empty item. Give units or ranges, such as 17,400-420.",
              new Setting("unit"), text);
        }
        work = work.plus(parse(name, count));
      }
    }
    return work;
  }

  private static Work parse(String name, Count count) {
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
    return Work.of(plan, blocks);
  }

  private static BadInputException outOfRange(String name, Plan plan) {
    return new BadInputException(
        "%s must be a unit or a range within 0-%s, not '%s'.",
        new Setting("unit"), plan.size() - 1, name);
  }
}
