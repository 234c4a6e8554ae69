package nqueens.cli.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.Auditing;
import nqueens.cli.options.Converters;
import nqueens.count.Shard;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick the records to recount. */
final class AuditOptions {

  @Option(
      names = "--units",
      paramLabel = "K",
      converter = Converters.Positive.class,
      description =
          "Recount K random records. The default is as many as take a core about half a minute,"
              + " and at least one.")
  private @Nullable Integer records;

  @Option(names = "--all", description = "Recount every record that the other options leave.")
  private boolean all;

  @Option(
      names = "--unit",
      paramLabel = "U[,U...]",
      description = "Recount the records of these units, such as 17,400-420,half-turn:3.")
  private List<String> units = new ArrayList<>();

  @Option(names = "--host", paramLabel = "NAME", description = "Only records from this host.")
  private @Nullable String host;

  @Option(names = "--kernel", paramLabel = "NAME", description = "Only records from this kernel.")
  private @Nullable String kernel;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Draw the sample that this seed always gives, confirmed or not.")
  private @Nullable Long seed;

  @Option(names = "--shard", paramLabel = "I/K[:J/L]", description = "Only records of this shard.")
  private @Nullable String shard;

  @Option(names = "--double-check", description = "Audit the records of the second plan.")
  private boolean doubleCheck;

  @Option(names = "--again", description = "Also draw from the records that audits have confirmed.")
  private boolean again;

  @Option(
      names = "--quick",
      description =
          "Recount as 'count' does, at its cost. If a total fails a check, go through both plans until that is explained.")
  private boolean quick;

  void applyTo(Auditing auditing) {
    if (records != null && all) {
      throw new BadInputException("Give --units or --all, not both.");
    }
    if (all) {
      auditing.all();
    }
    Optional.ofNullable(records).ifPresent(auditing::sample);
    Optional.ofNullable(host).ifPresent(auditing::host);
    Optional.ofNullable(kernel).ifPresent(auditing::kernel);
    Optional.ofNullable(seed).ifPresent(auditing::seed);
    Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
    auditing.units(units).shard(part);
    auditing.quick(quick).doubleCheck(doubleCheck).skipConfirmed(!again);
  }

  @Nullable String shard() {
    return shard;
  }
}
