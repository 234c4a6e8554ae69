package nqueens.checkpoint;

import java.util.HexFormat;
import java.util.UUID;

/** Names for the files of one writer, so that writers share a folder with no lock. */
final class WriterName {
  /** Matches every name that {@link #create} returns. */
  static final String PATTERN = "[0-9a-f]{16}";

  private WriterName() {}

  static String create() {
    UUID random = UUID.randomUUID();
    return HexFormat.of()
        .toHexDigits(random.getMostSignificantBits() ^ random.getLeastSignificantBits());
  }
}
