package nqueens.cli.console;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import nqueens.count.FaultException;
import nqueens.count.Heap;
import nqueens.count.HeapTooSmallException;
import nqueens.spark.ClusterException;
import nqueens.support.BadInputException;
import nqueens.support.WrongTotalException;

/** Says what went wrong in the command line's terms: it names options where the library cannot. */
public final class ErrorText {
  /** What to do about a total that fails a check. */
  public static final String FIND_WRONG_RECORDS =
      "'queens audit --quick' on the same folders finds the wrong records. If it does not, 'queens audit --all' recounts by other code.";

  private ErrorText() {}

  /** Returns a line or two that give the cause of a failure, and what to do about it. */
  public static String describe(Throwable failure) {
    String message = Objects.toString(failure.getMessage(), failure.toString());
    if (failure instanceof BadInputException refusal) {
      return refusal.message(setting -> "--" + setting.name());
    }
    if (failure instanceof HeapTooSmallException tooSmall) {
      return message + " " + advice(tooSmall);
    }

    if (failure instanceof WrongTotalException) {
      return message + "\n" + FIND_WRONG_RECORDS;
    }
    if (failure instanceof FaultException) {
      return message + " Test that machine with 'queens selftest'.";
    }
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory with a heap of %s MiB. Raise it with JAVA_OPTS=-Xmx or --driver-memory."
          .formatted(Runtime.getRuntime().maxMemory() >> 20);
    }
    if (failure instanceof FileSystemException file && file.getReason() == null) {
      return message + ": " + reason(file);
    }
    if (failure instanceof IOException) {
      String first = message.lines().findFirst().orElse("");
      // Our own wrappers say what was being done, and leave the reason to the cause.
      return failure.getClass() == IOException.class && failure.getCause() instanceof IOException io
          ? first + ": " + describe(io)
          : first;
    }
    boolean expected =
        failure instanceof IllegalStateException || failure instanceof ClusterException;
    return expected ? message : failure + ". Add --verbose for a stack trace.";
  }

  private static String advice(HeapTooSmallException failure) {
    Heap heap = failure.heap();
    String option =
        switch (heap.owner()) {
          case JAVA -> "JAVA_OPTS=-Xmx";
          case DRIVER -> "--driver-memory ";
          case EXECUTOR -> "--executor-memory ";
        };
    String fewerTasks =
        heap.owner() == Heap.Owner.EXECUTOR
            ? ", or a lower --executor-cores"
            : ", or fewer threads";
    return "Use "
        + option
        + failure.sufficientMebibytes()
        + "m"
        + (heap.slots() == 1 ? "" : fewerTasks)
        + ".";
  }

  private static String reason(FileSystemException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NotDirectoryException) {
      return "not a folder";
    }
    return failure instanceof FileAlreadyExistsException ? "already exists" : "cannot be used";
  }
}
