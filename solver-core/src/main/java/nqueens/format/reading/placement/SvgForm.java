package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Arrangement;
import nqueens.board.Square;
import nqueens.format.reading.TextInput;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** Reads the queens back from a picture that Queens drew. */
final class SvgForm {
  private static final Pattern SIZE = Pattern.compile("0 0 ([1-9]\\d{0,6}) ");
  private static final Pattern QUEEN = Pattern.compile("^[^>]* d=\"M(\\d{1,7}) (\\d{1,7})");

  private SvgForm() {}

  static Arrangement read(TextInput input) throws IOException {
    Matcher size = SIZE.matcher(input.skipPast("viewBox=\"") ? input.ahead(20) : "");
    if (!size.lookingAt()) {
      throw notAPicture(input);
    }
    List<Square> queens = new ArrayList<>();
    while (input.skipPast("<")) {
      String tag = input.ahead(120);
      if (tag.startsWith("/svg>") && !queens.isEmpty()) {
        if (input.skipPast("<svg")) {
          throw TextInput.error(input.line(), "here is a second picture. Give one at a time");
        }
        return Arrangement.of(Integer.parseInt(size.group(1)), queens);
      }
      Matcher queen = QUEEN.matcher(tag);
      if (tag.startsWith("path class=\"queen\"") && queen.lookingAt()) {
        queens.add(new Square(Integer.parseInt(queen.group(2)), Integer.parseInt(queen.group(1))));
      }
    }
    throw notAPicture(input);
  }

  private static BadInputException notAPicture(TextInput input) {
    return new BadInputException(
        "line %s: this is not a whole picture from solve %s svg",
        input.line(), new Setting("format"));
  }
}
