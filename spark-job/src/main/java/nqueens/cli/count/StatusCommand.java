package nqueens.cli.count;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqueens.Campaign;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.JsonOption;
import nqueens.operation.Survey;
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
      "  queens status campaign --output status.html --watch",
      "  queens status part-1 part-2 part-3 part-4 --json"
    })
public final class StatusCommand implements Callable<Integer> {
  private static final Duration USUAL_PAUSE = Duration.ofSeconds(10);

  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();

  @Option(names = "--by-host", description = "Add a table of what each machine has counted.")
  private boolean byHost;

  @Option(names = "--by-shard", description = "Add a table of the shards.")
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

  @Option(
      names = "--output",
      paramLabel = "FILE.html",
      description =
          "Also write the campaign as one page. With --watch it is rewritten, and reloads itself.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public StatusCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    List<Folder> given = folders.folders(terminal);
    folders.refuseOutputInside(terminal, output);
    Optional<StatusFile> file = StatusFile.named(terminal, output);
    boolean watching = watch || pause != null;
    Duration every = pause == null ? USUAL_PAUSE : pause;
    while (true) {
      Instant now = Instant.now();
      Survey survey = Survey.read(given, doubleCheck, now);
      Campaign campaign = survey.campaign();
      print(new StatusAnswer(campaign, now));
      Optional<Duration> next =
          watching && goesOn(campaign) ? Optional.of(every) : Optional.empty();
      if (file.isPresent()) {
        file.get().replace(new StatusPage(survey, campaign, now, next)::writeTo);
      }
      campaign.status().requireUncontradicted();
      if (next.isEmpty()) {
        return ExitCode.OK;
      }
      sleep(next.get());
      if (!json.isSet()) {
        terminal.println("");
      }
    }
  }

  /** A page shows both plans, so it is kept up until both are complete. */
  private boolean goesOn(Campaign campaign) {
    boolean otherIsOpen = campaign.otherPlan().filter(plan -> !plan.isComplete()).isPresent();
    boolean open = !campaign.status().isComplete() || (otherIsOpen && output != null);
    return open && !campaign.status().isContradicted() && !terminal.isOutputAbandoned();
  }

  private void print(StatusAnswer answer) throws IOException {
    Campaign campaign = answer.campaign();
    CheckpointFolders.noteDamage(terminal, campaign.status().coverage().damage());
    CheckpointFolders.noteOtherFiles(terminal, campaign.status().coverage());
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
    if (byShard || campaign.shards().size() > 1) {
      answer.toSubmit().ifPresent(list -> parts.add("submit again: " + list));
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
