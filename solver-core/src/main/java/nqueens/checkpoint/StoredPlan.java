package nqueens.checkpoint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.UnitNames;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Labels;
import nqueens.support.Setting;

/**
 * What a checkpoint says of a plan. The sizes follow from the identity. They are stored for people,
 * and to catch a program that numbers the units otherwise.
 *
 * @param key ties a line to this plan
 */
record StoredPlan(PlanId id, long units, long blockSize, String key) implements Entry {
  static final String TAG = "plan";

  /** No engine cuts a plan finer. */
  private static final int MAX_BLOCKS = 1 << 25;

  private StoredPlan(PlanId id, long units, long blockSize) {
    this(id, units, blockSize, CheckedLine.checksum(description(id, units, blockSize)));
    if (units < 0
        || blockSize < 1
        || units / blockSize > MAX_BLOCKS
        || id.board().size() > Plan.MAX_SIZE) {
      throw new IllegalArgumentException("A size is out of range");
    }
  }

  static StoredPlan of(Plan plan) {
    return new StoredPlan(plan.id(), plan.size(), plan.blockSize());
  }

  /**
   * Reads an intact plan line.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static StoredPlan parse(String line) {
    Map<String, String> fields = new HashMap<>();
    for (String field : CheckedLine.fields(line)) {
      int equals = field.indexOf('=');
      fields.put(field.substring(0, equals + 1), field.substring(equals + 1));
    }
    Function<String, String> get = name -> fields.getOrDefault(name + "=", "");
    int size = Integer.parseInt(get.apply("n"));
    Board board =
        new Board(
            size,
            read(get.apply("queens"), StoredPlan::square),
            read(get.apply("blocked"), StoredPlan::square),
            read(get.apply("sums"), sum -> Integer.parseInt(sum) - 2),
            read(get.apply("differences"), difference -> Integer.parseInt(difference) + size - 1));
    PlanId id =
        new PlanId(
            CheckedLine.field(get.apply("engine")),
            Integer.parseInt(get.apply("version")),
            Labels.parse(Target.class, new Setting("target"), get.apply("target")),
            board,
            Integer.parseInt(get.apply("depth")),
            Labels.parse(
                Question.class,
                new Setting("question"),
                fields.getOrDefault("question=", "total")));
    StoredPlan plan =
        new StoredPlan(id, Long.parseLong(get.apply("units")), Long.parseLong(get.apply("block")));
    if (!plan.line().equals(line)) {
      throw new IllegalArgumentException("The key does not match the plan");
    }
    return plan;
  }

  @Override
  public String line() {
    return CheckedLine.of(TAG, key, description(id, units, blockSize));
  }

  int blocks() {
    return (int) -Math.floorDiv(-units, blockSize);
  }

  long unitsOf(int block) {
    return Math.min(blockSize, units - block * blockSize);
  }

  /** Names the units of a block, as in {@code 17} or {@code half-turn:0-15}. */
  String name(int block) {
    return UnitNames.of(id.target(), block * blockSize, block * blockSize + unitsOf(block));
  }

  /** Reads the number of one of its blocks, and refuses any other field. */
  int block(String field) {
    int block = Integer.parseInt(field);
    if (block < 0 || block >= blocks()) {
      throw new IllegalArgumentException("The plan has no such block");
    }
    return block;
  }

  /** Tells whether another plan cannot belong to the same count, nor to its other plan. */
  boolean excludes(StoredPlan other) {
    boolean samePlace =
        id.target() == other.id.target() && id.isDoubleCheck() == other.id.isDoubleCheck();
    return samePlace ? !equals(other) : !id.asksTheSame(other.id);
  }

  /** Says why two plans cannot be merged, and how to start a shard that could. */
  BadInputException refusal(Folder origin, StoredPlan other, Folder itsOrigin) {
    String refusal =
        "Different counts cannot be merged: %s holds %s, and %s holds %s."
            .formatted(origin, this, itsOrigin, other);
    if (id.version() == other.id.version() || !id.asksTheSame(other.id)) {
      return new BadInputException(refusal);
    }
    PlanId older = id.version() < other.id.version() ? id : other.id;
    String advice =
        "%s\nKeep the versions apart. To add a shard to the older count, start it in a new folder with %s %s";
    Setting version = new Setting("plan-version");
    if (older.depth() == 0 && older.board().isPlain()) {
      return new BadInputException(advice + ".", refusal, version, older.version());
    }
    // With constraints the engine is chosen by predicted cost, which a release may change.
    Setting choice = new Setting(older.depth() > 0 ? "depth" : "engine");
    Object value = older.depth() > 0 ? older.depth() : older.engine();
    return new BadInputException(
        advice + " and %s %s.", refusal, version, older.version(), choice, value);
  }

  private static String description(PlanId id, long units, long blockSize) {
    Board board = id.board();
    return String.join(
            "\t",
            "target=" + id.target().label(),
            "n=" + board.size(),
            "engine=" + id.engine(),
            "version=" + id.version(),
            "depth=" + id.depth(),
            "units=" + units,
            "block=" + blockSize,
            "queens=" + write(board.queens(), StoredPlan::text),
            "blocked=" + write(board.blocked(), StoredPlan::text),
            "sums=" + write(board.barredSums(), sum -> sum + 2),
            "differences=" + write(board.barredDifferences(), index -> index - board.size() + 1))
        + (id.question() == Question.TOTAL ? "" : "\tquestion=" + id.question());
  }

  private static <T> String write(List<T> values, Function<T, Object> text) {
    return values.stream().map(text).map(String::valueOf).collect(Collectors.joining(";"));
  }

  private static <T> List<T> read(String field, Function<String, T> value) {
    return field.isEmpty() ? List.of() : Stream.of(field.split(";", -1)).map(value).toList();
  }

  private static String text(Square square) {
    return (square.row() + 1) + "," + (square.column() + 1);
  }

  private static Square square(String text) {
    int comma = Math.max(0, text.indexOf(','));
    return new Square(
        Integer.parseInt(text.substring(0, comma)) - 1,
        Integer.parseInt(text.substring(comma + 1)) - 1);
  }

  /** Describes the plan in an error. */
  @Override
  public String toString() {
    Board board = id.board();
    return "%s%sN = %s%s by %s (plan version %s, %s%s units)"
        .formatted(
            id.target() == Target.ALL ? "" : "the " + id.target().label() + " solutions of ",
            id.question() == Question.TOTAL ? "" : "the " + id.question() + " count of ",
            board.size(),
            board.isPlain() ? "" : " with constraints " + CheckedLine.checksum(board.toString()),
            id.engine(),
            id.version(),
            id.depth() == 0 ? "" : "depth " + id.depth() + ", ",
            units);
  }
}
