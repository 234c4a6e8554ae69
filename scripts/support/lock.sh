# shellcheck shell=bash
# A lock between launchers: a file that holds its holder's process id. Not every disk has links.

# try_lock LOCK [LEFTOVER...] takes the lock for this shell if it is free. If its holder was
# killed, the files that the holder may have left half written are removed first.
try_lock() {
  local holder
  if read -r holder 2>/dev/null <"$1" && ! kill -0 "$holder" 2>/dev/null &&
    ! ps -p "$holder" >/dev/null 2>&1; then
    rm -f "$@"
  fi
  (set -o noclobber && : >"$1") 2>/dev/null || return 1
  # In a subshell $$ is the parent's id, and bash 3.2 has no BASHPID.
  holder=$(exec sh -c 'echo $PPID')
  if ! echo "$holder" 2>/dev/null >"$1"; then
    rm -f "$1"
    return 1
  fi
}
