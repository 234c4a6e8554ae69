package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Restarts;
import nqueens.files.NewFiles;
import nqueens.files.Overlap;
import nqueens.operation.Certificate;
import nqueens.operation.CertifiedPlan;
import nqueens.support.BadInputException;

/** The folder that takes a certificate's files: all of them, or none. */
record CertificateFolder(Folder folder) {
  private static final String DIGESTS = "SHA256SUMS";
  private static final String RESULTS = "results.tsv";
  private static final String SECOND_RESULTS = "results-double-check.tsv";
  private static final String JSON = "certificate.json";
  private static final String PAGE = "certificate.html";

  static String resultsFile(Certificate certificate, CertifiedPlan plan) {
    return plan.plan().equals(certificate.main().plan()) ? RESULTS : SECOND_RESULTS;
  }

  /** Returns the results' digests, as {@code sha256sum} prints them. */
  static String digests(Certificate certificate) {
    return certificate.plans().stream()
        .map(plan -> plan.sha256() + "  " + resultsFile(certificate, plan) + "\n")
        .collect(joining());
  }

  void requireWritable() throws IOException {
    NewFiles.requireWritable(folder, "to " + folder);
  }

  /** Writes the files that are not there yet, and returns the names of all. */
  List<String> write(Certificate certificate, Optional<String> source) throws IOException {
    Map<String, NewFiles.Content> files = new LinkedHashMap<>();

    for (CertifiedPlan plan : certificate.plans()) {
      files.put(resultsFile(certificate, plan), out -> out.write(plan.results()));
    }
    files.put(DIGESTS, out -> out.write(digests(certificate).getBytes(UTF_8)));
    files.put(JSON, CertificateJson.of(certificate, source)::writeTo);
    files.put(PAGE, out -> CertificatePage.write(certificate, source, out));
    refuseOtherFiles(files);
    List<String> written = new ArrayList<>();
    for (Map.Entry<String, NewFiles.Content> file : files.entrySet()) {
      try {
        if (!folder.contains(file.getKey())) {
          NewFiles.write(folder, file.getKey(), file.getValue());
          written.add(file.getKey());
        }
      } catch (IOException e) {
        deleteAll(written, e);
        throw new IOException("Cannot write " + file.getKey() + " to " + folder, e);
      }
    }
    return List.copyOf(files.keySet());
  }

  private void refuseOtherFiles(Map<String, NewFiles.Content> files) throws IOException {
    for (String name : List.of(RESULTS, SECOND_RESULTS, DIGESTS, JSON, PAGE)) {
      NewFiles.Content content = files.get(name);
      if (folder.contains(name)
          && (content == null || Restarts.compare(folder, name, content) == Overlap.OTHER)) {
        throw new BadInputException(
            "%s already holds %s, which is never overwritten. Name another folder.", folder, name);
      }
    }
  }

  private void deleteAll(List<String> names, IOException failure) {
    for (String name : names) {
      try {
        folder.delete(name);
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
    }
  }
}
