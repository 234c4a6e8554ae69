package nqueens.checkpoint;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A folder that lets a test act before each step: to look, to fail, or to be another driver. */
final class MemoryFolder implements Folder {
  interface Hook {
    void before(String step) throws IOException;
  }

  final Map<String, byte[]> files;
  final Set<String> unreadable = new HashSet<>();
  Hook hook = step -> {};

  MemoryFolder() {
    this(new TreeMap<>());
  }

  /** Another view of the same files, with a hook of its own. */
  MemoryFolder(Map<String, byte[]> files) {
    this.files = files;
  }

  @Override
  public List<String> list() throws IOException {
    hook.before("list");
    return List.copyOf(files.keySet());
  }

  @Override
  public boolean contains(String name) {
    return files.containsKey(name);
  }

  @Override
  public InputStream open(String name) throws IOException {
    hook.before("read");
    if (!files.containsKey(name)) {
      throw new NoSuchFileException(name);
    }
    if (unreadable.contains(name)) {
      throw new AccessDeniedException(name);
    }
    return new ByteArrayInputStream(files.get(name));
  }

  @Override
  public OutputStream create(String name) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void write(String name, byte[] content) throws IOException {
    hook.before("create");
    if (files.putIfAbsent(name, new byte[0]) != null) {
      throw new FileAlreadyExistsException(name);
    }
    hook.before("write");
    files.put(name, Arrays.copyOf(content, content.length * 2 / 3));
    hook.before("close");
    files.put(name, content);
  }

  @Override
  public void delete(String name) throws IOException {
    hook.before("delete");
    files.remove(name);
  }

  @Override
  public String toString() {
    return "memory-" + System.identityHashCode(files);
  }
}
