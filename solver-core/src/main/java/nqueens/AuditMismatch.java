package nqueens;

import java.io.IOException;
import java.util.Optional;
import nqueens.checkpoint.StoredTally;

/**
 * A stored record that a recount contradicts.
 *
 * <pre>{@code
 * for (AuditMismatch wrong : Queens.auditing(Path.of("q16")).all().run().mismatches()) {
 *   System.out.println(wrong.stored().host() + " got unit " + wrong.units() + " wrong");
 * }
 * }</pre>
 *
 * @param units names the units of the record's block, such as {@code 17} or {@code half-turn:0-15}
 * @param stored the record, with its value, kernel, host and file
 * @param recounted the value that the latest recount gave
 * @param notStored why the folders do not know of this mismatch, if they do not. They then still
 *     give the wrong total
 */
public record AuditMismatch(
    String units, StoredTally stored, long recounted, Optional<IOException> notStored) {}
