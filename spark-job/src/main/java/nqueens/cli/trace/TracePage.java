package nqueens.cli.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.cli.console.Json;
import nqueens.pages.PageParts;
import nqueens.support.Labels;

/** A trace as one page, with its styles, scripts and steps inside it. */
record TracePage(String heading, Narrator narrator, Board board, String cutNotice) {
  private static final PageParts PARTS = new PageParts(TracePage.class);

  void write(byte[] jsonLines, OutputStream out) throws IOException {
    String scripts = PARTS.scripts("board.js", "tree.js", "curve.js", "views.js", "player.js");
    // The template escapes all but the title, the styles, the scripts and the steps.
    Map<String, Object> model =
        Map.ofEntries(
            entry("heading", heading),
            entry("introduction", narrator.introduction),
            entry("fitness", narrator.fitnessText(board.size()).orElse("")),
            entry("cutNotice", cutNotice),
            entry("search", search()),
            entry("steps", new String(jsonLines, UTF_8).replace("<", "\\u003c")),
            entry("styles", PARTS.styles("trace.css")),
            entry("scripts", scripts));
    PARTS.fill("trace.mustache", model, out);
  }

  private String search() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Json()
        .put("view", Labels.of(narrator.view))
        .put("size", board.size())
        .put("optimum", Fitness.optimum(board.size()))
        .put("fixed", board.queens().stream().map(Squares::json).toList())
        .put("blocked", board.blocked().stream().map(Squares::json).toList())
        .put("barredSums", board.barredSums())
        .put("barredDifferences", board.barredDifferences())
        .writeTo(out);
    return out.toString(UTF_8).strip();
  }
}
