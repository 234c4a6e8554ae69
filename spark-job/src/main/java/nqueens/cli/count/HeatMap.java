package nqueens.cli.count;

import static java.util.Map.entry;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.CountResult;
import nqueens.pages.PageParts;
import nqueens.support.NumberFormats;

/** A table of counts as a picture. Each square shows its share of the solutions. */
final class HeatMap {
  private static final int SQUARE = 40;

  /** The squares of a board of 12, under which the caption fits. */
  private static final int MIN_WIDTH = 12 * SQUARE;

  record Cell(
      int row, int column, int x, int y, String count, String percent, String heat, boolean dark) {}

  private HeatMap() {}

  static void write(CountResult result, OutputStream out) throws IOException {
    List<List<BigInteger>> table = result.table().orElseThrow();
    BigInteger total = result.count().orElseThrow();
    var range =
        table.stream()
            .flatMap(List::stream)
            .mapToDouble(BigInteger::doubleValue)
            .summaryStatistics();
    int size = result.board().size();
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < table.size(); row++) {
      for (int column = 0; column < size; column++) {
        BigInteger count = table.get(row).get(column);
        double heat =
            (count.doubleValue() - range.getMin()) / Math.max(1, range.getMax() - range.getMin());
        cells.add(
            new Cell(
                row + 1,
                column + 1,
                SQUARE * column,
                SQUARE * row,
                count.toString(),
                NumberFormats.fixed(
                    100 * count.doubleValue() / Math.max(1, total.doubleValue()), 1),
                NumberFormats.fixed(0.06 + 0.94 * heat, 2),
                heat > 0.6));
      }
    }
    Map<String, Object> model =
        Map.ofEntries(
            entry("board", CountAnswer.board(result.board())),
            entry("total", total),
            entry("width", Math.max(MIN_WIDTH, SQUARE * size) + SQUARE),
            entry("height", SQUARE * (table.size() + 2)),
            entry("columns", cells.subList(0, size)),
            entry("rows", cells.stream().filter(cell -> cell.column() == 1).toList()),
            entry("cells", cells));
    new PageParts(HeatMap.class).fill("heat-map.mustache", model, out);
  }
}
