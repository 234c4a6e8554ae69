package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Trial;
import nqueens.format.BoardSvg;

/** Each series' best and worst final board on one small size. */
record Gallery(int size, List<Picture> boards) {
  private static final int LARGEST_DRAWN = 16;

  /** Of two runs that end equally fit, the one that got there sooner is better. */
  private static final Comparator<Trial> MERIT =
      Comparator.comparingLong(Trial::fitness).thenComparingLong(trial -> -trial.evaluations());

  record Picture(String title, String caption, String description, String image) {}

  static List<Gallery> of(Results results) {
    return results.bySize().stream()
        .filter(samples -> samples.get(0).size() <= LARGEST_DRAWN)
        .map(samples -> new Gallery(samples.get(0).size(), pictures(samples)))
        .filter(gallery -> !gallery.boards().isEmpty())
        .toList();
  }

  private static List<Picture> pictures(List<RunSample> samples) {
    List<Picture> pictures = new ArrayList<>();
    for (RunSample sample : samples) {
      List<Trial> trials = sample.summary().trials();
      picture(sample, "best", Collections.max(trials, MERIT)).ifPresent(pictures::add);
      picture(sample, "worst", Collections.min(trials, MERIT)).ifPresent(pictures::add);
    }
    return pictures;
  }

  private static Optional<Picture> picture(RunSample sample, String rank, Trial trial) {
    String caption =
        "run %s, fitness %s of %s"
            .formatted(trial.run(), trial.fitness(), sample.summary().optimum());
    return trial
        .best()
        .map(
            board ->
                new Picture(
                    sample.label() + ", " + rank,
                    caption,
                    "Queens in columns " + PlacementText.columns(board),
                    image(board)));
  }

  private static String image(Placement placement) {
    byte[] svg = BoardSvg.element(Board.plain(placement.size()), placement).getBytes(UTF_8);
    return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg);
  }
}
