package nqueens.checkpoint;

/** Why a host is distrusted. Checkpoints store these names. */
public enum Offence {
  /** One of its self-checks failed. */
  FAULT("failed a self-check"),
  /** An audit proved one of its records or recounts wrong. */
  WRONG("gave a value that was proven wrong"),
  /** It gave such a value a second time, so two counts of its own prove nothing. */
  REPEATED("repeated a wrong value"),
  /** A user asked for it. */
  NAMED("was named in a repair");

  private final String text;

  Offence(String text) {
    this.text = text;
  }

  /** Says what the host did, such as {@code failed a self-check}. */
  public String text() {
    return text;
  }
}
