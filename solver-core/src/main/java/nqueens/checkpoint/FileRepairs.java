package nqueens.checkpoint;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Carries out a {@link Repair}, in steps after any of which a crash loses nothing. */
final class FileRepairs {
  private final CheckpointReader reader;
  private final Predicate<StoredTally> unwanted;
  private final List<String> files = new ArrayList<>();
  private final Map<String, IOException> unreadable = new LinkedHashMap<>();
  private long records;

  /** The lines of one file that stay. */
  private static final class Kept {
    final Set<String> headers = new LinkedHashSet<>();
    final List<String> records = new ArrayList<>();
    int malformed;
    int unwanted;
  }

  FileRepairs(CheckpointReader reader, Predicate<StoredTally> unwanted) {
    this.reader = reader;
    this.unwanted = unwanted;
  }

  void repair(Folder folder) throws IOException {
    TallyWriter writer = new TallyWriter(folder, Map.of());
    for (String name : folder.list().stream().filter(TallyFile::isName).toList()) {
      try {
        repair(folder, name, writer);
      } catch (NoSuchFileException merged) {
        // A running count has moved its lines, where the next reading finds them.
      } catch (IOException e) {
        throw new IOException("Cannot set aside " + CheckpointReader.path(folder, name), e);
      }
    }
  }

  /** Fails if a file could not be read: it cannot be copied, and may hold unwanted records. */
  Repair result() throws IOException {
    if (!unreadable.isEmpty()) {
      throw new IOException(
          "The other files are repaired. Move out of the folder what cannot be read (%s)"
              .formatted(String.join(", ", unreadable.keySet())),
          unreadable.values().iterator().next());
    }
    return new Repair(records, List.copyOf(files));
  }

  private void repair(Folder folder, String name, TallyWriter writer) throws IOException {
    String path = CheckpointReader.path(folder, name);
    byte[] content;
    try {
      content = folder.read(name);
    } catch (NoSuchFileException merged) {
      throw merged;
    } catch (IOException e) {
      unreadable.put(path, e);
      return;
    }
    TallyFile file = TallyFile.parse(content, path);
    Kept kept = sort(file, path);
    if (file.ended() && file.damaged() + kept.malformed + kept.unwanted == 0) {
      return;
    }
    String copy = Repair.PREFIX + WriterName.create() + "-" + name + ".txt";
    folder.write(copy, content);
    if (!Arrays.equals(content, folder.read(copy))) {
      throw new IOException(copy + " reads back otherwise than it was written");
    }
    if (!kept.headers.isEmpty()) {
      writer.write(kept.headers, kept.records);
    }
    // A file that looked torn may have been one that a running count was writing.
    if (Arrays.equals(content, folder.read(name))) {
      folder.delete(name);
      records += kept.unwanted;
      files.add(CheckpointReader.path(folder, copy));
    }
  }

  private Kept sort(TallyFile file, String path) {
    Kept kept = new Kept();
    file.plans().forEach(line -> addHeader(kept, () -> StoredPlan.parse(line).line()));
    file.events().forEach(line -> addHeader(kept, () -> RunEvent.parse(line).line()));
    for (String line : file.records()) {
      List<String> fields = CheckedLine.fields(line);
      Optional<Boolean> wanted = CheckedLine.unlessMalformed(() -> isWanted(fields, path));
      if (wanted.isEmpty()) {
        kept.malformed++;
      } else if (wanted.get()) {
        kept.headers.add(reader.planOf(fields).line());
        kept.records.add(line);
      } else {
        kept.unwanted++;
      }
    }
    return kept;
  }

  private static void addHeader(Kept kept, Supplier<String> header) {
    CheckedLine.unlessMalformed(header).ifPresentOrElse(kept.headers::add, () -> kept.malformed++);
  }

  private boolean isWanted(List<String> fields, String path) {
    StoredPlan plan = reader.planOf(fields);
    if (fields.get(0).equals(FaultLine.TAG)) {
      FaultLine.parse(fields, plan);
      return true;
    }
    return !unwanted.test(StoredTally.parse(fields, plan, path));
  }
}
