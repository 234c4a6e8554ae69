package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import nqueens.checkpoint.Folder;
import nqueens.files.NewFiles;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** The folder that takes an experiment's files. Whatever else it holds is left alone. */
public final class ReportFolder {
  private record File(String name, Content content) {}

  private interface Content {
    void write(Report report, Writer out) throws IOException;
  }

  private static final List<File> FILES =
      List.of(
          new File("runs.csv", CsvFiles::writeRuns),
          new File("summary.csv", CsvFiles::writeSummary),
          new File("report.html", Page::write));

  private final Folder folder;
  private final boolean overwrite;

  private ReportFolder(Folder folder, boolean overwrite) {
    this.folder = folder;
    this.overwrite = overwrite;
  }

  /** Refuses, before any work, a folder that cannot be written or that holds earlier results. */
  public static ReportFolder open(Folder folder, boolean overwrite) throws IOException {
    for (File file : FILES) {
      if (!overwrite && folder.contains(file.name())) {
        throw new BadInputException(
            "%s already holds %s. Name another folder, or add %s to overwrite it.",
            folder, file.name(), new Setting("force"));
      }
    }
    NewFiles.requireWritable(folder, "to " + folder);
    return new ReportFolder(folder, overwrite);
  }

  /** Writes the CSV files and the page. */
  public void write(Report report) throws IOException {
    if (overwrite) {
      // All go first, so that a failure cannot leave the files of two experiments side by side.
      for (File file : FILES) {
        folder.delete(file.name());
      }
    }
    for (File file : FILES) {
      try {
        NewFiles.write(folder, file.name(), bytes -> write(report, file, bytes));
      } catch (IOException e) {
        throw new IOException("Cannot write " + file.name() + " to " + folder, e);
      }
    }
  }

  private static void write(Report report, File file, OutputStream bytes) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
    file.content().write(report, out);
    out.flush();
  }
}
