package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
      Comparator.comparingLong(Trial::bestFitness).thenComparingLong(trial -> -trial.evaluations());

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
      addPicture(pictures, sample, "best", Collections.max(sample.trials(), MERIT));
      addPicture(pictures, sample, "worst", Collections.min(sample.trials(), MERIT));
    }
    return pictures;
  }

  private static void addPicture(
      List<Picture> pictures, RunSample sample, String rank, Trial trial) {
    Placement board = trial.best();
    if (board != null) {
      String caption =
          "run %s, fitness %s of %s".formatted(trial.run(), trial.bestFitness(), sample.optimum());
      String description = "Queens in columns " + Report.columns(board);
      pictures.add(new Picture(sample.label() + ", " + rank, caption, description, image(board)));
    }
  }

  private static String image(Placement placement) {
    byte[] svg = BoardSvg.element(Board.plain(placement.size()), placement).getBytes(UTF_8);
    return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg);
  }
}
