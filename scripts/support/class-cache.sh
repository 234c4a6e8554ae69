# shellcheck shell=bash
# Keeps a class-data archive, from which the JVM maps Spark's classes instead of parsing them.
# The JVM ignores an archive that does not fit it, so a bad one costs only time.
# Needs java.sh, lock.sh and signals.sh, and jar, class_path and jvm_options from the launcher.
# shellcheck disable=SC2154

# Sets cache to the archive's path for this JDK and this installation, or fails if no folder will do.
locate_class_cache() {
  local folder key
  for folder in "${jar%/*}/cache" "${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/queens"; do
    if { [ -d "$folder" ] || mkdir -p "$folder" 2>/dev/null; } && [ -w "$folder" ]; then
      key=$(echo "$java $java_version $jar" | cksum)
      cache=$folder/classes-${key%% *}.jsa
      return
    fi
  done
  return 1
}

# An archive carries its jar's time. Equality also notices a jar that was swapped for an older one.
class_cache_is_fresh() {
  [ -f "$cache" ] && [ ! "$cache" -nt "$jar" ] && [ ! "$cache" -ot "$jar" ]
}

# Records the classes that a small count on Spark loads. Fails if another launcher is at it.
make_class_cache() {
  local part=$cache.part
  try_lock "$cache.pid" || return 1
  if ! class_cache_is_fresh; then
    rm -f "$part"
    touch -r "$jar" "$cache.time"
    if ! interruptibly nice "$java" "${jvm_options[@]}" --add-modules=jdk.incubator.vector \
      "-XX:ArchiveClassesAtExit=$part" -cp "$class_path" \
      nqueens.cli.Main count 12 --engine parity --master 'local[1]' --json </dev/null >/dev/null 2>&1 ||
      [ ! -s "$part" ]; then
      # An empty archive says that this JVM cannot make one, so that no later run tries again.
      rm -f "$part" && : >"$part"
    fi
    # The JVM trusts the content, so it must be on the disk before it gets its name.
    sync "$part" 2>/dev/null || :
    touch -r "$cache.time" "$part" && mv -f "$part" "$cache"
  fi
  rm -f "$cache.time" "$cache.pid"
}

# use_class_cache background|wait|off adds the archive to jvm_options, and makes it if need be.
use_class_cache() {
  if [ "$1" = off ] || ! locate_class_cache; then
    return
  fi
  if class_cache_is_fresh; then
    :
  elif [ "$1" = wait ]; then
    until make_class_cache 2>/dev/null || [ ! -s "$cache.pid" ]; do
      sleep 1
    done
  else
    # Twice removed, so that it is no child of the JVM that takes this shell's place.
    (make_class_cache </dev/null >/dev/null 2>&1 &)
  fi
  if class_cache_is_fresh && [ -s "$cache" ]; then
    jvm_options+=("-XX:SharedArchiveFile=$cache")
  fi
}
