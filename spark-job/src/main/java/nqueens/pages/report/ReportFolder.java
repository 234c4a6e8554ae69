package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.util.HtmlEscaper;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import nqueens.checkpoint.Folder;
import nqueens.files.NewFiles;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** The folder that takes an experiment's files. Whatever else it holds is left alone. */
public final class ReportFolder {
  private static final String RUNS = "runs.csv";
  private static final String SUMMARY = "summary.csv";
  private static final String PAGE = "report.html";
  private static final List<String> FILES = List.of(RUNS, SUMMARY, PAGE);

  private final Folder folder;
  private final boolean overwrite;

  /** Refuses, before any work, a folder that cannot be written or that holds earlier results. */
  public ReportFolder(Folder folder, boolean overwrite) throws IOException {
    for (String name : FILES) {
      if (!overwrite && folder.contains(name)) {
        throw new BadInputException(
            "%s already holds %s. Name another folder, or add %s to overwrite it.",
            folder, name, new Setting("force"));
      }
    }
    NewFiles.requireWritable(folder, "to " + folder);
    this.folder = folder;
    this.overwrite = overwrite;
  }

  /** Tells whether a folder has the whole report of a command. The page, written last, names it. */
  public static boolean holds(Folder folder, String command) throws IOException {
    StringWriter escaped = new StringWriter();
    HtmlEscaper.escape(command, escaped);
    return folder.list().containsAll(FILES)
        && new String(folder.read(PAGE), UTF_8).contains("<code>" + escaped + "</code>");
  }

  /** Writes the CSV files and the page. */
  public void write(Report report) throws IOException {
    if (overwrite) {
      // All go first, so that a failure cannot leave the files of two experiments side by side.
      for (String name : FILES) {
        folder.delete(name);
      }
    }
    write(RUNS, out -> CsvFiles.writeRuns(report, out));
    write(SUMMARY, out -> CsvFiles.writeSummary(report, out));
    write(PAGE, out -> Page.write(report, out));
  }

  private void write(String name, NewFiles.Content content) throws IOException {
    try {
      NewFiles.write(folder, name, content);
    } catch (IOException e) {
      throw new IOException("Cannot write " + name + " to " + folder, e);
    }
  }
}
