package nqueens.cli.count;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqueens.Coverage;
import nqueens.DistrustedHost;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.Converters;
import nqueens.cli.options.JsonOption;
import nqueens.operation.Certificate;
import nqueens.operation.ProbeEstimate;
import nqueens.support.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens certify}. */
@Command(
    description = "Checks a finished count, and writes its results and a certificate.",
    footer = {
      "  queens certify q22 --output q22-certificate",
      "  queens certify part-* second-* --output q26-certificate"
    })
public final class CertifyCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();

  @Option(
      names = "--output",
      paramLabel = "FOLDER",
      required = true,
      description = "The folder for the files, local or a Hadoop URI. Nothing is overwritten.")
  private String output = "";

  @Option(
      names = "--probes",
      paramLabel = "K",
      converter = Converters.Positive.class,
      description = "Estimate the count from K random probes. The default is 1,000,000.")
  private int probes = 1_000_000;

  @Option(names = "--seed", paramLabel = "S", description = "The probes' seed. The default is 1.")
  private long seed = 1;

  @Option(
      names = "--source",
      paramLabel = "URL",
      description = "The Git repository from which a reader can get this program.")
  private Optional<String> source = Optional.empty();

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public CertifyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (PathArguments.isStandardOutput(output)) {
      throw new BadInputException(
          "--output must name a folder, as a certificate is several files.");
    }
    folders.refuseOutputInside(terminal, output);
    CertificateFolder files =
        new CertificateFolder(PathArguments.folder(terminal, "--output", output));
    Certificate certificate;
    try (ProgressDisplay display = ProgressDisplay.start(terminal, "Certificate")) {
      display.update("reading and probing");
      certificate =
          Certificate.of(
              folders.folders(terminal),
              board -> {
                // No sooner: this makes the folder, which records that are refused must not leave.
                files.requireWritable();
                return ProbeEstimate.of(board, probes, seed, terminal.cancellation());
              });
    }
    Coverage coverage = certificate.status().coverage();
    CheckpointFolders.noteDamage(terminal, coverage.damage());
    CheckpointFolders.noteOtherFiles(terminal, coverage);
    List<String> written = files.write(certificate, source);
    if (json.isSet()) {
      CertificateJson.of(certificate, source).writeTo(terminal.out());
    } else {
      terminal.println(certificate.count().toString());
    }
    certificate.checks().forEach(check -> terminal.note(CountAnswer.note(check)));
    for (DistrustedHost host : coverage.distrusted()) {
      terminal.note("Distrusted: " + CountAnswer.describe(host) + ".");
    }
    CertificatePage.omissions(certificate)
        .forEach(what -> terminal.note("Not checked: " + what + "."));
    terminal.note("Wrote " + String.join(", ", written) + " to " + output + ".");
    return ExitCode.OK;
  }
}
