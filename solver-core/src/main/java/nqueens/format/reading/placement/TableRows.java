package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.List;
import nqueens.format.reading.Gap;
import nqueens.format.reading.Group;
import nqueens.format.reading.Line;
import nqueens.format.reading.Numbers;
import nqueens.format.reading.Source;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.Tokens;
import org.jspecify.annotations.Nullable;

/** Reads a table whose header names a row and a column, and gives each of its lines as a pair. */
final class TableRows implements Source<Group> {
  private final TableHeader header;
  private final Source<Line> lines;
  private final Tokens tokens = new Tokens();

  TableRows(TableHeader header, Source<Line> lines) {
    this.header = header;
    this.lines = lines;
  }

  @Override
  public @Nullable Group next() throws IOException {
    Gap gap = Gap.LINE;
    Line prose = null;
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (line.isData() || (line.kind() == Line.Kind.PROSE && hasAQueen(line))) {
        return new Group(pair(line), Group.Style.BARE, line, gap, 0, prose);
      }
      gap = gap.after(line);
      prose = line.kind() == Line.Kind.PROSE ? line : prose;
    }
    return null;
  }

  /** A long note can make a line of the table look like prose. */
  private boolean hasAQueen(Line line) {
    List<String> cells = header.cellsOf(line);
    return cells.size() >= header.cells()
        && cells.get(header.row()).matches("\\d++")
        && cells.get(header.column()).matches("\\d++");
  }

  private Numbers pair(Line line) {
    List<String> cells = header.cellsOf(line);
    boolean hasMore =
        cells.size() > header.cells()
            && !cells.stream().skip(header.cells()).allMatch(String::isEmpty);
    if (line.continues() || (hasMore && !header.endsInNote())) {
      throw TextInput.error(
          line.number(), "this line has more than the " + header.cells() + " cells of the table");
    }
    Numbers pair = new Numbers();
    pair.add(number(cells, header.row(), "row", line), line.number());
    pair.add(number(cells, header.column(), "column", line), line.number());
    return pair;
  }

  private int number(List<String> cells, int index, String name, Line line) {
    String cell = index < cells.size() ? cells.get(index) : "";
    if (cell.isEmpty()) {
      throw TextInput.error(
          line.number(), name + " values are missing from the table, first on this line");
    }
    // NumPy ends a whole number with a point.
    tokens.start(cell.endsWith(".") ? cell + "0" : cell);
    boolean isNumber = tokens.advance() == Tokens.Kind.NUMBER;
    long value = tokens.value();
    if (!isNumber || tokens.advance() != Tokens.Kind.END || value > Numbers.MAX_VALUE) {
      throw TextInput.error(line.number(), TextInput.quote(cell) + " is not a " + name);
    }
    return (int) value;
  }
}
