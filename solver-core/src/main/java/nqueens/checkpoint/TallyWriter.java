package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final String writer = WriterName.create();
  private final List<Deque<String>> tiers =
      Stream.<Deque<String>>generate(ArrayDeque::new).limit(TIERS).toList();
  private int sequence;

  /** Takes over the intact files of earlier drivers, given with their sizes in records. */
  TallyWriter(Folder folder, Map<String, Integer> intactFiles) {
    this.folder = folder;
    intactFiles.forEach(this::remember);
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
    } catch (IOException e) {
      discard(name, e);
      throw e;
    }
    try {
      if (!Arrays.equals(content, folder.read(name))) {
        IOException different = new IOException(name + " reads back otherwise than it was written");
        discard(name, different);
        throw different;
      }
    } catch (NoSuchFileException merged) {
      // A driver that has just started may have merged it. A copy under a new name does no harm.
      if (!retry) {
        throw new IOException(name + " vanished as soon as it was written", merged);
      }
      return write(headers, records, false);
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

  /** A file with no records stays, as a second copy of the plans. */
  private void remember(String name, int records) {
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
