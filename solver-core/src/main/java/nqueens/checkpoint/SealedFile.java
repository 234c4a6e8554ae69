package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/** A file whose last line is the CRC-32 of all before it, so a torn or damaged one is known. */
public final class SealedFile {
  private static final int SEAL_LENGTH = seal(new byte[0]).length;

  private SealedFile() {}

  /** Creates a file, durably. Text should end in a newline, to give the seal a line of its own. */
  public static void write(Folder folder, String name, byte[] content) throws IOException {
    try (OutputStream out = folder.create(name)) {
      out.write(content);
      out.write(seal(content));
    }
  }

  /** Returns the content of a file, or nothing if it is torn or damaged. */
  public static Optional<byte[]> read(Folder folder, String name) throws IOException {
    byte[] file = folder.read(name);
    if (file.length < SEAL_LENGTH) {
      return Optional.empty();
    }
    byte[] content = Arrays.copyOf(file, file.length - SEAL_LENGTH);
    byte[] seal = Arrays.copyOfRange(file, content.length, file.length);
    return Arrays.equals(seal, seal(content)) ? Optional.of(content) : Optional.empty();
  }

  private static byte[] seal(byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(content);
    return ("crc32 " + HexFormat.of().toHexDigits((int) crc.getValue()) + "\n").getBytes(US_ASCII);
  }
}
