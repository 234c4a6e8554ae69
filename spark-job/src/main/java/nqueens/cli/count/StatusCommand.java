package nqueens.cli.count;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nqueens.Campaign;
import nqueens.Queens;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.JsonOption;
import nqueens.search.TaskPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens status}. */
@Command(
    description = "Shows the progress and the total of checkpoint folders, with shards merged.",
    footer = {
      "  queens status q22 --watch",
      "  queens status part-* --by-shard",
      "  queens status part-1 part-2 part-3 part-4 --json"
    })
public final class StatusCommand implements Callable<Integer> {
  private static final Duration USUAL_PAUSE = Duration.ofSeconds(10);

  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();

  @Option(names = "--by-host", description = "Add a table of what each machine has counted.")
  private boolean byHost;

  @Option(
      names = "--by-shard",
      description = "Add a table of the shards, and say which to submit again.")
  private boolean byShard;

  @Option(names = "--double-check", description = "Follow the second plan in place of the first.")
  private boolean doubleCheck;

  @Option(names = "--watch", description = "Print again and again, until the count is complete.")
  private boolean watch;

  @Option(
      names = "--every",
      paramLabel = "DURATION",
      description = "As --watch, with this pause in place of 10s.")
  private @Nullable Duration pause;

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public StatusCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    List<Folder> given = folders.folders(terminal);
    while (true) {
      Campaign campaign = Queens.campaign(given, doubleCheck);
      print(campaign);
      campaign.status().requireUncontradicted();
      boolean watching = watch || pause != null;
      if (!watching || campaign.status().isComplete() || terminal.isOutputAbandoned()) {
        return ExitCode.OK;
      }
      sleep(pause == null ? USUAL_PAUSE : pause);
      if (!json.isSet()) {
        terminal.println("");
      }
    }
  }

  private void print(Campaign campaign) throws IOException {
    CheckpointFolders.noteDamage(terminal, campaign.status().coverage().damage());
    CheckpointFolders.noteOtherFiles(terminal, campaign.status().coverage());
    StatusAnswer answer = new StatusAnswer(campaign, Instant.now());
    if (json.isSet()) {
      answer.json().writeTo(terminal.out());
      terminal.out().flush();
      return;
    }
    List<String> parts = new ArrayList<>(List.of(String.join("\n", answer.summary())));
    if (byHost) {
      parts.add(String.join("\n", answer.byHost()));
    }
    if (byShard) {
      parts.add(String.join("\n", answer.byShard()));
    }
    terminal.println(String.join("\n\n", parts));
  }

  private static void sleep(Duration time) {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      throw TaskPool.failureOfWait(e);
    }
  }
}
