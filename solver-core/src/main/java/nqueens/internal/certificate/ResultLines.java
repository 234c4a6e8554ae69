package nqueens.internal.certificate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import nqueens.count.Blocks;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.plan.Plan;

/**
 * The values of a plan's blocks as text: a line for each, in order, with its units, a tab and its
 * value. Nothing in it depends on how, where or when they were counted.
 */
public final class ResultLines {
  private ResultLines() {}

  /** Returns the lines of all the blocks that are known. */
  public static byte[] of(Plan plan, Ledger values) {
    StringBuilder text = new StringBuilder();
    values.known().stream().forEach(block -> text.append(line(plan, values, block)).append('\n'));
    return text.toString().getBytes(US_ASCII);
  }

  static String line(Plan plan, Ledger values, int block) {
    return units(plan, block) + "\t" + values.value(block);
  }

  static String units(Plan plan, int block) {
    return new Blocks(plan).describe(new Range(block, block + 1));
  }
}
