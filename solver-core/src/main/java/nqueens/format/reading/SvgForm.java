package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.support.Setting;

/** Reads the queens back from a picture that Queens drew. */
final class SvgForm {
  private static final Pattern TAG =
      Pattern.compile(
          "svg [^>]*viewBox=\"0 0 (?<size>[1-9]\\d{0,6}) "
              + "|path class=\"queen\"[^>]* d=\"M(?<x>\\d{1,7}) (?<y>\\d{1,7})|/svg>");

  private SvgForm() {}

  static void read(TextInput input, Series series) throws IOException {
    Scanner tags = new Scanner(input).useDelimiter("<");
    List<Square> queens = new ArrayList<>();
    int size = 0;
    while (tags.hasNext()) {
      Matcher tag = TAG.matcher(tags.next());
      boolean isKnown = tag.lookingAt();
      if (isKnown && tag.group("size") != null) {
        if (size > 0) {
          break;
        }
        size = Integer.parseInt(tag.group("size"));
      } else if (isKnown && tag.group("x") != null) {
        queens.add(new Square(Integer.parseInt(tag.group("y")), Integer.parseInt(tag.group("x"))));
      } else if (isKnown && size > 0 && !queens.isEmpty()) {
        series.add(Draft.drawn(size, queens, input.lastLine));
        queens.clear();
        size = 0;
      }
    }
    if (tags.ioException() != null) {
      throw tags.ioException();
    } else if (series.count == 0 || size > 0 || !queens.isEmpty()) {
      String cause = "this is not a whole picture from solve %s svg";
      throw Line.error(input.lastLine, cause, new Setting("format"));
    }
  }
}
