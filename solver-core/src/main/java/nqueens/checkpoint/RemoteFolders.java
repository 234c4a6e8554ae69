package nqueens.checkpoint;

import java.lang.reflect.InvocationTargetException;
import nqueens.internal.input.BadInputException;

/** Loads the folder for Hadoop URIs by name, because this module must work without Hadoop. */
final class RemoteFolders {
  private static final String HADOOP_FOLDER = "nqueens.internal.remote.HadoopFolder";

  private RemoteFolders() {}

  static Folder at(String uri) {
    try {
      return Class.forName(HADOOP_FOLDER)
          .asSubclass(Folder.class)
          .getConstructor(String.class)
          .newInstance(uri);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(
              "%s is not on a local disk, so it needs spark-job and Hadoop on the class path.", uri)
          .causedBy(e);
    }
  }
}
