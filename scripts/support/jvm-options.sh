# shellcheck shell=bash
# Tunes the JVM for a job that computes much and allocates little.
# Needs java.sh, and home from the launcher.
# shellcheck disable=SC2154

# Sets jvm_options.
choose_jvm_options() {
  local option huge_pages modes
  # The JVM logs to standard output, which is for the answer alone.
  jvm_options=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=50)
  keep_to_slurm_allocation
  while read -r option; do
    case $option in
      --add-modules=jdk.incubator.vector) ;; # Only counting gets it.
      */sun.security.action=*) [ "$java_release" -ge 24 ] || jvm_options+=("$option") ;;
      -*) jvm_options+=("$option") ;;
    esac
  done <"$home/conf/jvm.options"
  # Spark uses sun.misc.Unsafe, about which newer JDKs print four lines.
  [ "$java_release" -lt 24 ] || jvm_options+=(--sun-misc-unsafe-memory-access=allow)
  # Large tables are read at random, which is much quicker on huge pages.
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r $huge_pages ] && read -r modes <$huge_pages && [[ $modes != *'[never]'* ]]; then
    jvm_options+=(-XX:+UseTransparentHugePages)
  fi
}

# By default Slurm sets no limit that the JVM could see, so it would take its share of the whole node.
keep_to_slurm_allocation() {
  local mebibytes=${SLURM_MEM_PER_NODE:-${SLURM_MEM_PER_CPU:-}} times=1
  [ -n "${SLURM_MEM_PER_NODE:-}" ] || times=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
  if [[ "$mebibytes $times" =~ ^[1-9][0-9]*\ [1-9][0-9]*$ ]]; then
    jvm_options+=("-XX:MaxRAM=$((mebibytes * times))m")
  fi
}

# is_small_count WORD... tells whether these count plain boards of at most 16 by the default engine.
is_small_count() {
  local options='( --json| --unique| --no-checkpoint| --threads[ =][0-9]+)*' size=' ([0-9]+\.\.)?([1-9]|1[0-6])'
  [[ "$*" =~ ^count$options$size$options$ ]]
}

# tune_for_command WORD... adds to jvm_options what counting needs, or else what searching does.
tune_for_command() {
  local collector kind=${1:-help}
  if is_small_count "$@"; then
    kind=small-count
  fi
  case $kind in
    small-count)
      # It runs the scalar kernel, and ends before the optimising compiler could repay its work.
      collector=Serial
      jvm_options+=(-XX:TieredStopAtLevel=1)
      ;;
    solve | list | verify | experiment | status | certify | completion | help | -h | --help | -V | --version)
      # Nobody waits on a pause, so take the collector with the least overhead.
      collector=Parallel
      ;;
    *)
      # G1 starts a large array at a region's edge, which aligns the kernel's vectors.
      collector=G1
      # This module slows the JVM's start and makes it print a warning.
      jvm_options+=(--add-modules=jdk.incubator.vector)
      # Else the JIT compiles each kernel again within its callers, which a short count feels.
      jvm_options+=(-XX:FreqInlineSize=100)
      ;;
  esac
  # Naming two collectors is an error.
  case "${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-XX:+Use*GC*) ;;
    *) jvm_options+=("-XX:+Use${collector}GC") ;;
  esac
}
