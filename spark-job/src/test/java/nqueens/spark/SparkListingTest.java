package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqueens.board.Board;
import nqueens.checkpoint.Location;
import nqueens.exact.Listing;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkListingTest {
  private static Session session;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    Logging.quiet();
    session = Session.start("local[1,2]", "test", false, note -> {}, Cancellation.NEVER);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @Test
  void aSecondRunKeepsTheWholePartsAndAddsTheRest() throws IOException {
    listing().write(session, done -> {});
    String last = Files.readString(folder.resolve("part-000003"));
    Files.delete(folder.resolve("_SUCCESS"));
    Files.move(folder.resolve("part-000003"), folder.resolve(".draft-of-a-dead-task"));

    assertThat(listing().write(session, done -> {})).isEqualTo(92);

    assertThat(folder.resolve("part-000003")).hasContent(last);
    assertThat(folder.toFile().list()).contains("_SUCCESS").noneMatch(name -> name.startsWith("."));
  }

  @Test
  void aPartOfAnotherListIsRefusedAndKept() throws IOException {
    Files.writeString(folder.resolve("part-000000"), "1 5 8");

    assertThatThrownBy(() -> listing().write(session, done -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("already exists");

    assertThat(folder.toFile().list()).containsExactly("part-000000");
    assertThat(folder.resolve("part-000000")).hasContent("1 5 8");
  }

  @Test
  void aSpeculativeTaskThatEndsAfterTheListLeavesNothing() throws IOException {
    listing().write(session, done -> {});
    String[] whole = folder.toFile().list();

    new PartFolder(folder.toString(), Map.of()).writeDraft(file -> file.write('1'));

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(whole);
  }

  @Test
  void aPartThatTheDriverCannotSeeIsAFault() throws IOException {
    SparkListing listing = listing();

    assertThatThrownBy(() -> listing.write(session, this::loseTheOtherParts))
        .isInstanceOf(ClusterException.class)
        .hasMessageContaining("the driver cannot see it");

    assertThat(folder.resolve("_SUCCESS")).doesNotExist();
  }

  private void loseTheOtherParts(double done) {
    if (done > 0) {
      // With one thread, this job ends only after the tasks that write.
      session.collect(session.context().parallelize(List.of(1), 1));
      List.of(folder.toFile().listFiles()).forEach(File::delete);
    }
  }

  private SparkListing listing() throws IOException {
    Listing listing = new Listing(Board.plain(8), false);
    return new SparkListing(new Location(folder.toString()), listing, Long.MAX_VALUE);
  }
}
