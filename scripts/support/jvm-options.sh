# shellcheck shell=bash
# Tunes the JVM for a job that computes much and allocates little.
# Needs java.sh, and home from the launcher.
# shellcheck disable=SC2154

# Sets jvm_options.
choose_jvm_options() {
  local option huge_pages modes
  # The JVM logs to standard output, which is for the answer alone.
  jvm_options=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=50)
  while read -r option; do
    case $option in
      --add-modules=jdk.incubator.vector) ;; # The launcher adds it by command.
      */sun.security.action=*) [ "$java_release" -ge 24 ] || jvm_options+=("$option") ;;
      -*) jvm_options+=("$option") ;;
    esac
  done <"$home/conf/jvm.options"
  # Spark uses sun.misc.Unsafe, about which newer JDKs print four lines.
  [ "$java_release" -lt 24 ] || jvm_options+=(--sun-misc-unsafe-memory-access=allow)
  # Nobody waits on a pause, so take the collector with the least overhead. Naming two is an error.
  case "${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-XX:+Use*GC*) ;;
    *) jvm_options+=(-XX:+UseParallelGC) ;;
  esac
  # Large tables are read at random, which is much quicker on huge pages.
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r $huge_pages ] && read -r modes <$huge_pages && [[ $modes != *'[never]'* ]]; then
    jvm_options+=(-XX:+UseTransparentHugePages)
  fi
}
