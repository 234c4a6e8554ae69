package nqueens.parity.units;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.audit.LopsidedAuditor;
import nqueens.parity.counter.LopsidedCounter;
import nqueens.parity.counter.Workbench;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;

/**
 * Lopsided units in which the large colour's anchor has the same rows.
 *
 * @param terms how many sets of columns there are
 * @param termsPerUnit how many terms each unit but the last has
 * @param term builds the term of an index
 */
public record LopsidedFamily(
    LargeAnchor anchor, int terms, int termsPerUnit, IntFunction<LopsidedTerm> term)
    implements Family {
  /** Makes a unit of each set of columns, at weight 1. They belong to no plan version. */
  public static LopsidedFamily listed(LargeAnchor anchor, List<Lines> columns) {
    return new LopsidedFamily(
        anchor, columns.size(), 1, index -> new LopsidedTerm(columns.get(index), 1));
  }

  private List<LopsidedTerm> unit(int place) {
    int from = place * termsPerUnit;
    return IntStream.range(from, Math.min(terms, from + termsPerUnit)).mapToObj(term).toList();
  }

  @Override
  public int units() {
    return Chunks.count(terms, termsPerUnit);
  }

  @Override
  public List<List<LopsidedTerm>> runs() {
    return IntStream.range(0, units()).mapToObj(this::unit).toList();
  }

  @Override
  public int blackQueens(int boardSize) {
    int black = anchor.blackQueens(boardSize);
    return boardSize % 2 == 0 ? Math.max(black, boardSize - black) : black;
  }

  @Override
  public double seconds(CostModel model) {
    return model.seconds(this);
  }

  /** Regions save more as partners grow many, and the auditor lists those of weight 0 too. */
  @Override
  public double auditSlowdown(Board board) {
    double hits = CostModel.hits(board.size(), anchor);
    return (anchor.ranked() ? 24 : 12) * Math.pow(Math.max(1, hits / 20_000), 0.25);
  }

  @Override
  public long matrixBytes(int boardSize) {
    double hits = CostModel.hits(boardSize, anchor);
    long audited = Integer.BYTES * anchor.cells(boardSize);
    return Math.max(audited, LopsidedCounter.matrixBytes(boardSize, anchor, hits));
  }

  @Override
  public long count(
      int place,
      Workbench bench,
      Claims claims,
      Cancellation cancellation,
      DoubleConsumer progress) {
    double hits = CostModel.hits(bench.board().size(), anchor);
    return bench
        .counter(LopsidedCounter.class, this, () -> new LopsidedCounter(bench, anchor, hits))
        .count(unit(place), claims, cancellation, progress);
  }

  @Override
  public long audit(
      int place, Board board, long memory, Cancellation cancellation, DoubleConsumer progress) {
    return new LopsidedAuditor(board, anchor, cancellation).count(unit(place), progress);
  }

  @Override
  public Family takeApart(int place, int boardSize, UnitText text) {
    text.begin("lopsided");
    if (boardSize % 2 == 0) {
      text.add("diagonal", anchor.isBlack() ? "main" : "anti");
    }
    if (anchor.ranked()) {
      text.addPartnerColumns(anchor);
    }
    List<LopsidedTerm> unit = unit(place);
    for (LopsidedTerm each : unit) {
      text.addTerm(
          UnitText.numbers(anchor.rows().onBoard()), each.columns().onBoard(), each.weight());
    }
    return listed(anchor, unit.stream().map(LopsidedTerm::columns).toList());
  }
}
