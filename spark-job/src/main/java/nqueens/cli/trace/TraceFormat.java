package nqueens.cli.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.cli.console.Json;

/** The forms of a trace. The page holds the JSON lines. */
enum TraceFormat {
  TEXT,
  JSON_LINES,
  PAGE;

  /** Returns the form that the end of a file's name asks for. */
  static TraceFormat of(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    if (name.endsWith(".html") || name.endsWith(".htm")) {
      return PAGE;
    }
    return name.endsWith(".jsonl") ? JSON_LINES : TEXT;
  }

  /** Returns a pattern for how a trace with this heading begins. */
  String start(String heading) {
    return switch (this) {
      case TEXT -> Pattern.quote(heading) + "\\b";
      case JSON_LINES -> "\\{\"step\":1,";
      case PAGE -> "(?s)<!DOCTYPE html>.*<title>" + Pattern.quote(heading) + "\\b";
    };
  }

  /** Writes a step. In JSON, the fields of {@code ending} follow its own. */
  void write(int number, TraceStep step, Json ending, OutputStream out) throws IOException {
    if (this == TEXT) {
      StringBuilder lines =
          new StringBuilder(String.format(Locale.ROOT, "%4d  %s", number, step.text()));
      step.board().ifPresent(board -> lines.append("  ").append(Squares.text(board)));
      step.details().forEach(line -> lines.append("\n        ").append(line));
      out.write(lines.append('\n').toString().getBytes(UTF_8));
      return;
    }
    Json json = new Json().put("step", number).put("action", step.action()).putAll(step.fields());
    step.board().ifPresent(board -> json.put("columns", Squares.columns(board)));
    json.put("text", step.text()).putAll(ending).writeTo(out);
  }
}
