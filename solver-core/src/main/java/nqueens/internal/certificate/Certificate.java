package nqueens.internal.certificate;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.Queens;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.WrongTotalException;
import nqueens.internal.text.HumanUnits;

/**
 * A complete count that has passed every check.
 *
 * @param main the plan whose total is certified
 * @param second the second plan, if it is complete too
 */
public record Certificate(
    CertifiedPlan main,
    Optional<CertifiedPlan> second,
    List<TotalCheck> checks,
    ProbeEstimate estimate,
    long filesSetAside) {

  /** Estimates a board's count. It is asked only once the records have passed their checks. */
  @FunctionalInterface
  public interface Prober {
    /** Makes the probes. */
    ProbeEstimate estimate(Board board) throws IOException;
  }

  /**
   * Reads the folders of a count, and checks it.
   *
   * @throws BadInputException if units are missing
   * @throws IllegalStateException if anything contradicts it
   */
  public static Certificate of(List<Folder> folders, Prober prober) throws IOException {
    Campaign campaign = Queens.campaign(folders);
    CountResult status = campaign.status().requireUncontradicted();
    BigInteger total = status.count().orElseThrow(() -> incomplete(status.coverage()));
    CertifiedPlan.History ofFirst = new CertifiedPlan.History();
    CertifiedPlan.History ofSecond = new CertifiedPlan.History();
    Checkpoint first =
        Checkpoint.readAll(
            folders, record -> (record.doubleCheck() ? ofSecond : ofFirst).add(record));
    CertifiedPlan main =
        status.isDoubleCheck()
            ? new CertifiedPlan(campaign, first.otherPlan(), ofSecond)
            : new CertifiedPlan(campaign, first, ofFirst);
    Optional<CertifiedPlan> second =
        campaign
            .otherPlan()
            .filter(Coverage::isComplete)
            .map(
                all ->
                    new CertifiedPlan(Queens.campaign(folders, true), first.otherPlan(), ofSecond));
    ProbeEstimate estimate = prober.estimate(status.board());
    List<TotalCheck> checks = new ArrayList<>(status.checks());
    estimate.check(total).map(Certificate::required).ifPresent(checks::add);
    return new Certificate(main, second, List.copyOf(checks), estimate, first.filesSetAside());
  }

  public CountResult status() {
    return main.campaign().status();
  }

  public BigInteger count() {
    return status().count().orElseThrow();
  }

  public List<CertifiedPlan> plans() {
    return Stream.concat(Stream.of(main), second.stream()).toList();
  }

  private static BadInputException incomplete(Coverage coverage) {
    return new BadInputException(
        "The count is incomplete, with %s. Finish it, or name the folders of all its shards.",
        HumanUnits.units(coverage.unitsDone(), coverage.unitsTotal()));
  }

  private static TotalCheck required(TotalCheck check) {
    if (!check.passed()) {
      throw new WrongTotalException("CONTRADICTED, so no total is given: " + check.finding() + ".");
    }
    return check;
  }
}
