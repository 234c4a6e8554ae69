package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Writes one driver's files, and merges small ones: eight of about one size make one of the next.
 *
 * <p>A file is deleted only after all its lines have been read back from a newer file. Names are
 * never used twice, so this loses nothing even where two drivers merge the same files.
 */
final class TallyWriter {
  static final int FAN_IN = 8;

  /** A file of 8^4 records or more stays as it is, which bounds the time that a merge takes. */
  private static final int TIERS = 4;

  private final Folder folder;
  private final String writer = newName();
  private final List<Deque<String>> tiers =
      Stream.<Deque<String>>generate(ArrayDeque::new).limit(TIERS).toList();
  private int sequence;

  TallyWriter(Folder folder) {
    this.folder = folder;
  }

  /** Returns 16 hexadecimal digits for a writer's files, so that writers need no lock. */
  static String newName() {
    return HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
  }

  /** Writes a new file, reads it back, and returns its name. */
  String write(Collection<String> headers, Collection<String> records) throws IOException {
    return write(headers, records, true);
  }

  private String write(Collection<String> headers, Collection<String> records, boolean retry)
      throws IOException {
    String name = TallyFile.name(writer, sequence++);
    byte[] content = TallyFile.encode(headers, records);
    try {
      folder.write(name, content);
      if (!Arrays.equals(content, folder.read(name))) {
        throw new IOException(name + " reads back otherwise than it was written");
      }
    } catch (IOException e) {
      if (retry && e instanceof NoSuchFileException) {
        // A driver that has just started may have merged it. A second copy does no harm.
        return write(headers, records, false);
      }
      discard(name, e);
      throw e;
    }
    remember(name, records.size());
    return name;
  }

  void mergeSmallFiles() throws IOException {
    for (Deque<String> tier : tiers) {
      while (tier.size() >= FAN_IN) {
        merge(Stream.generate(tier::remove).limit(FAN_IN).toList());
      }
    }
  }

  private void merge(List<String> names) throws IOException {
    Set<String> headers = new LinkedHashSet<>();
    Set<String> records = new LinkedHashSet<>();
    List<String> merged = new ArrayList<>();
    for (String name : names) {
      try {
        TallyFile file =
            TallyFile.parse(new String(folder.read(name), ISO_8859_1), folder + "/" + name);
        if (file.canBeMerged()) {
          headers.addAll(file.headers());
          records.addAll(file.records());
          merged.add(name);
        }
      } catch (NoSuchFileException expected) {
        // Another driver has merged it.
      }
    }
    if (merged.size() > 1) {
      write(headers, records);
      for (String name : merged) {
        folder.delete(name);
      }
    }
  }

  /** Takes an intact file for merging. One with no records stays, as a second copy of the plans. */
  void remember(String name, int records) {
    int tier = 0;
    for (int rest = records; rest >= FAN_IN; rest /= FAN_IN) {
      tier++;
    }
    if (records > 0 && tier < TIERS) {
      tiers.get(tier).add(name);
    }
  }

  private void discard(String name, IOException failure) {
    try {
      folder.delete(name);
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }
}
