package nqueens.cli.count;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.cli.console.ResumeHint;
import nqueens.count.Version;
import nqueens.operation.Certificate;
import nqueens.plan.PlanId;

/** The shell commands with which anyone can check a certificate's files. */
final class CertificateCommands {
  private CertificateCommands() {}

  static String digests(Certificate certificate) {
    return certificate.plans().stream()
        .map(plan -> CertificateFolder.resultsFile(certificate, plan))
        .collect(joining(" ", "sha256sum ", ""));
  }

  /** Returns the commands that build the program that certifies, as far as its source is known. */
  static List<String> install(Optional<String> source) {
    List<String> commands = new ArrayList<>();
    // A clone of its own, as the certificate may lie in the repository, but not at that commit.
    String folder = source.isPresent() ? "queens-source" : "../queens-source";
    String from = ResumeHint.quote(source.orElse("."));
    commands.add("git clone -- %s %s && cd %s".formatted(from, folder, folder));
    Version.commit().ifPresent(commit -> commands.add("git checkout " + commit));
    commands.add("export PATH=\"$PWD/scripts:$PATH\"");
    commands.add("queens --version");
    return commands;
  }

  static String addUp(String resultsFile) {
    return "cut -f2 " + resultsFile + " | paste -sd+ - | bc";
  }

  static String recount(PlanId plan, String units) {
    return "queens recount " + EngineOptions.wordsFor(plan) + " --unit " + units;
  }

  /** Returns the constraints as a board file in CSPLib's notation, or nothing for a plain board. */
  static Optional<String> boardFile(Board board) {
    if (board.isPlain()) {
      return Optional.empty();
    }
    Stream<String> sums = board.barredSums().stream().map(sum -> pair(sum, 1));
    Stream<String> differences = board.barredDifferences().stream().map(index -> pair(index, 0));
    String queens =
        statement("init", board.queens().stream().map(at -> pair(at.row(), at.column())));
    String blocked =
        statement(
            "blocks", board.blocked().stream().map(at -> pair(at.row() + 1, at.column() + 1)));
    String diagonals = statement("diags", Stream.concat(sums, differences));
    return Optional.of("letting n = " + board.size() + "\n" + queens + blocked + diagonals);
  }

  private static String statement(String name, Stream<String> pairs) {
    String list = pairs.collect(joining(", "));
    return list.isEmpty() ? "" : "letting " + name + " = [" + list + "]\n";
  }

  private static String pair(int first, int second) {
    return "[" + first + ", " + second + "]";
  }
}
