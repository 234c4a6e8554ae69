package nqueens.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BadInputExceptionTest {
  @Test
  void settingTakesTheCallersNameAndUsersTextStaysAsItIs() {
    BadInputException refusal =
        new BadInputException("%s cannot be '%s'", new Setting("first-diagonals"), "5%s --x")
            .within("100%d.txt: ", ".");
    assertThat(refusal).hasMessage("100%d.txt: first diagonals cannot be '5%s --x'.");
    assertThat(refusal.message(setting -> "<" + setting.name() + ">"))
        .isEqualTo("100%d.txt: <first-diagonals> cannot be '5%s --x'.");
  }

  @Test
  void messageWithNoValuesIsNoTemplate() {
    assertThat(new BadInputException("50%s").within("a ", " b")).hasMessage("a 50%s b");
  }
}
