# shellcheck shell=bash
# Keeps the launcher's trap of SIGUSR1 prompt, and bridges the time until the JVM takes over.
# Needs java.sh.
# shellcheck disable=SC2154

# interruptibly COMMAND... runs a long command, and ends it if this shell ends first. Bash would hold
# back a trap until a command in the foreground is done.
interruptibly() {
  local code=0
  "$@" &
  trap 'kill $! 2>/dev/null || :' EXIT
  wait $! || code=$?
  trap - EXIT
  return $code
}

# Sets starter to the words that start Java. A JVM that is starting would die of SIGUSR1. So where
# the system allows, it starts with that signal blocked, and UserSignal looks for it in /proc.
# shellcheck disable=SC2034
choose_starter() {
  starter=("$java")
  # A word with an equals sign would be a variable to env.
  if [[ $java != *=* ]] && env --block-signal=USR1 grep -q ^ShdPnd /proc/self/status 2>/dev/null; then
    starter=(env --block-signal=USR1 "$java")
  fi
}
