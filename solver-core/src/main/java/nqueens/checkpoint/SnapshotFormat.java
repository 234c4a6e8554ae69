package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.genetic.Breeding;
import nqueens.genetic.Climbing;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandSnapshot;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;
import nqueens.support.BadInputException;
import nqueens.support.Labels;
import nqueens.support.Setting;

/**
 * The bytes of an island snapshot: a version line, a line for each setting, an empty line, then
 * big-endian numbers. docs/search.md gives the layout. Every later release must read version 1.
 */
record SnapshotFormat(int size, IslandModel model) {
  private static final String VERSION_LINE = "queens island snapshot 1";
  private static final int STEP_BYTES = 7 * Long.BYTES;

  SnapshotFormat {
    requireStandardFitness(model.algorithm().operators().hasStandardFitness());
  }

  /** Returns the bytes that the populations take in a snapshot. */
  long populationBytes() {
    long individuals = model.algorithm().breeding().population() + 1L;
    return (long) (model.islands() * (2.0 * Long.BYTES + 4.0 * individuals * size));
  }

  byte[] encode(IslandSnapshot snapshot) {
    requireStandardFitness(
        snapshot.islands().stream()
            .flatMap(island -> island.individuals().stream())
            .allMatch(one -> one.fitness() == Fitness.score(one.placement())));
    StringBuilder lines = new StringBuilder(VERSION_LINE + "\n");
    settings().forEach((name, value) -> lines.append(storedLine(name, value)).append('\n'));
    byte[] header = lines.append('\n').toString().getBytes(US_ASCII);
    long steps = snapshot.history().size();
    long length = header.length + 2L * Long.BYTES + steps * STEP_BYTES + populationBytes();
    ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(length));
    out.put(header).putLong(snapshot.seed()).putLong(steps);
    snapshot.history().forEach(step -> putStep(out, step));
    snapshot.islands().forEach(island -> putIsland(out, island));
    return out.array();
  }

  /**
   * Reads a snapshot of this board and model, and of this seed if one is given.
   *
   * @throws BadInputException with a phrase that says how the file differs
   */
  IslandSnapshot decode(byte[] content, OptionalLong expectedSeed) {
    ByteBuffer in = ByteBuffer.wrap(content);
    try {
      checkHeader(in);
      long seed = in.getLong();
      if (seed != expectedSeed.orElse(seed)) {
        throw madeWith(new Setting("seed"), seed, expectedSeed.getAsLong());
      }
      List<SearchStep> history = new ArrayList<>();
      for (long steps = in.getLong(); steps > 0; steps--) {
        history.add(step(in));
      }
      List<Island> islands = new ArrayList<>();
      while (islands.size() < model.islands()) {
        islands.add(island(in, islands.size()));
      }
      if (in.hasRemaining() || history.isEmpty()) {
        throw new BadInputException("its length does not match its settings");
      }
      return new IslandSnapshot(seed, islands, history);
    } catch (BufferUnderflowException e) {
      throw new BadInputException("it is shorter than its settings need").causedBy(e);
    }
  }

  /** A snapshot holds no scores, so reading it would rank any other island in another order. */
  private static void requireStandardFitness(boolean isStandard) {
    if (!isStandard) {
      throw new BadInputException(
          "A checkpoint cannot hold islands that have a fitness function of their own.");
    }
  }

  /** All that shapes the evolution but the seed. */
  private Map<String, String> settings() {
    Breeding breeding = model.algorithm().breeding();
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("N", String.valueOf(size));
    settings.put("method", model.algorithm().name());
    settings.put("population", String.valueOf(breeding.population()));
    settings.put("tournament", String.valueOf(breeding.tournament()));
    settings.put("elites", String.valueOf(breeding.elites()));
    settings.put("crossover", Labels.of(breeding.crossover()));
    settings.put("crossover-rate", decimal(breeding.crossoverRate()));
    settings.put("mutation-rate", decimal(breeding.mutationRate()));
    Climbing climbing = model.algorithm().climbing();
    settings.put("climb-rate", decimal(climbing.rate()));
    settings.put("climb-steps", String.valueOf(climbing.steps()));
    settings.put("sideways", String.valueOf(climbing.sideways()));
    settings.put("islands", String.valueOf(model.islands()));
    settings.put("epoch-length", String.valueOf(model.epochLength(size)));
    settings.put("migrants", String.valueOf(model.migrants()));
    settings.put("topology", Labels.of(model.topology()));
    return settings;
  }

  /** Version 1 stores two dashes before every name but N. */
  private static String storedLine(String name, String value) {
    return (name.equals("N") ? name : "--" + name) + " " + value;
  }

  /** Rounds the exact value, because {@link Double#toString} prints other digits from JDK 19. */
  private static String decimal(double rate) {
    BigDecimal exact = new BigDecimal(rate);
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits));
      if (rounded.doubleValue() == rate) {
        return rounded.toPlainString();
      }
    }
  }

  private void checkHeader(ByteBuffer in) {
    if (!line(in).equals(VERSION_LINE)) {
      throw new BadInputException("its format needs a later release of Queens");
    }
    for (Map.Entry<String, String> setting : settings().entrySet()) {
      String name = setting.getKey();
      String stored = line(in);
      if (!stored.equals(storedLine(name, setting.getValue()))) {
        String value = stored.substring(stored.indexOf(' ') + 1);
        throw madeWith(name.equals("N") ? name : new Setting(name), value, setting.getValue());
      }
    }
    line(in);
  }

  private static BadInputException madeWith(Object setting, Object stored, Object wanted) {
    return new BadInputException("it was made with %s %s, not %s", setting, stored, wanted);
  }

  private static String line(ByteBuffer in) {
    StringBuilder line = new StringBuilder();
    for (byte next = in.get(); next != '\n'; next = in.get()) {
      line.append((char) next);
    }
    return line.toString();
  }

  private static void putStep(ByteBuffer out, SearchStep step) {
    PopulationStatistics population = step.population();
    out.putLong(step.number()).putLong(step.evaluations()).putLong(step.bestSoFar());
    out.putLong(population.best()).putLong(population.worst());
    out.putDouble(population.mean()).putDouble(population.deviation());
  }

  private static SearchStep step(ByteBuffer in) {
    return new SearchStep(
        in.getLong(),
        in.getLong(),
        in.getLong(),
        new PopulationStatistics(in.getLong(), in.getLong(), in.getDouble(), in.getDouble()));
  }

  private static void putIsland(ByteBuffer out, Island island) {
    out.putLong(island.generation()).putLong(island.evaluations());
    island.individuals().forEach(individual -> putIndividual(out, individual));
    putIndividual(out, island.champion());
  }

  private Island island(ByteBuffer in, int index) {
    long generation = in.getLong();
    long evaluations = in.getLong();
    List<Individual> individuals = new ArrayList<>();
    while (individuals.size() < model.algorithm().breeding().population()) {
      individuals.add(individual(in));
    }
    return new Island(index, generation, evaluations, individuals, individual(in));
  }

  private static void putIndividual(ByteBuffer out, Individual individual) {
    for (int row = 0; row < individual.placement().size(); row++) {
      out.putInt(individual.placement().column(row));
    }
  }

  private Individual individual(ByteBuffer in) {
    int[] columns = new int[size];
    for (int row = 0; row < size; row++) {
      columns[row] = in.getInt();
    }
    Placement placement = Placement.owning(columns);
    return new Individual(placement, Fitness.score(placement));
  }
}
