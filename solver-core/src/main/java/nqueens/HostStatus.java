package nqueens;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What one machine has added to a {@link Campaign}. Each block is credited to one host.
 *
 * @param host its name
 * @param records its records that count
 * @param coreSeconds the time that they took, summed over its cores
 * @param speed their predicted time over that, or NaN if they took none. A low one is slow
 * @param kernels the code paths that counted them, in alphabetical order
 * @param lastRecord when the latest came; empty if all are in format 1
 */
public record HostStatus(
    String host,
    long records,
    double coreSeconds,
    double speed,
    List<String> kernels,
    Optional<Instant> lastRecord) {}
