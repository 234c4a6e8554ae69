package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** What happens to text on its way to a reader. */
final class Mangled {
  private static final String SIGNS = "0123456789 \n,;.:=()[]{}<>\"#%/*-QXqnab\u00e9\u0000\u001b";

  private Mangled() {}

  /** Returns ways to save a text that leave its meaning alone. */
  static List<byte[]> savings(String text) {
    return List.of(
        text.getBytes(UTF_8),
        ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
        ("\uFEFF" + text).getBytes(UTF_16LE),
        ("\uFEFF" + text).getBytes(UTF_16BE),
        ("```text\n" + text + "\n```\n").getBytes(UTF_8),
        ("A title,,,\n,,,\n=====\n" + text).getBytes(UTF_8),
        text.replace('1', '\uFF11').replace('(', '\uFF08').getBytes(UTF_8),
        text.replace('\n', '\r').getBytes(UTF_8),
        text.replace(' ', '\u00A0').getBytes(UTF_8),
        ("\n \n" + text.replace(" ", "\t ").replace("\n", " \n\n")).getBytes(UTF_8),
        text.toUpperCase(Locale.ROOT).getBytes(UTF_8),
        ("My 8 queens, saved 2024-01-31\n" + text).getBytes(UTF_8),
        ("#############\n# a comment\n% another\n" + text + "\n# the end\n").getBytes(UTF_8));
  }

  /** Returns a text with a few characters changed, added or cut. */
  static String damaged(String text, Random random) {
    StringBuilder damaged = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(random.nextBoolean() ? 2 : 20); edits > 0; edits--) {
      int at = random.nextInt(damaged.length() + 1);
      int end = random.nextInt(20) == 0 ? damaged.length() : at + random.nextInt(2);
      int sign = random.nextInt(SIGNS.length());
      damaged.replace(at, end, SIGNS.substring(sign, sign + random.nextInt(2)));
    }
    return damaged.toString();
  }
}
