package nqueens.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.JsonLines;
import nqueens.cli.console.SameAnswer;
import nqueens.files.Overlap;
import nqueens.format.PlacementFormat;
import nqueens.format.PlacementReader;
import nqueens.search.Solutions;
import nqueens.support.BadInputException;

/** An output that exists before a search. Unless a seed names one, any solution is the answer. */
final class EarlierSolution {
  private EarlierSolution() {}

  static SameAnswer inJson(Board board, boolean seeded) {
    String start = "\\{\"n\":" + board.size() + ",\"method\":";
    SameAnswer repeated = SameAnswer.inFields(start, "method", "outcome", "seed", "columns");
    return seeded
        ? repeated
        : repeated.or((folder, name, answer) -> holdsSolutionInJson(board, folder, name));
  }

  static SameAnswer inFormat(Board board, PlacementFormat format, boolean seeded) {
    SameAnswer repeated = SameAnswer.inBytes("[\\d(#<.Q]");
    return seeded
        ? repeated
        : repeated.or((folder, name, answer) -> holdsSolution(board, format, folder, name));
  }

  private static boolean holdsSolution(
      Board board, PlacementFormat format, Folder folder, String name) throws IOException {
    try (InputStream in = folder.open(name)) {
      Placement found = PlacementReader.read(in);
      return Solutions.isSolution(board, found)
          && Overlap.of(folder, name, out -> format.write(board, found, out)) == Overlap.SAME;
    } catch (BadInputException noPlacement) {
      return false;
    }
  }

  private static boolean holdsSolutionInJson(Board board, Folder folder, String name)
      throws IOException {
    List<JsonNode> objects = JsonLines.parse(new String(folder.read(name), UTF_8));
    IntStream.Builder columns = IntStream.builder();
    objects.forEach(object -> object.path("columns").forEach(at -> columns.add(at.asInt() - 1)));
    try {
      return Solutions.isSolution(board, Placement.owning(columns.build().toArray()));
    } catch (BadInputException noPlacement) {
      return false;
    }
  }
}
