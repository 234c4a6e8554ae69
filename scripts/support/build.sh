# shellcheck shell=bash
# Keeps a checkout's build fresh. Needs java.sh.

# is_built CHECKOUT TARGET. Folders count as sources, so a deleted file is a change too.
is_built() {
  [ -f "$2/queens.jar" ] && [ -d "$2/lib" ] && [ -z "$(
    find "$1/pom.xml" "$1"/*/pom.xml "$1"/*/src/main "$1"/*/src/vector \
      -newer "$2/queens.jar" 2>/dev/null
  )" ]
}

# take_lock TARGET waits for other launchers' builds. The lock is a link to its holder's process id.
take_lock() {
  local holder
  until ln -s "$$" "$1/build.lock" 2>/dev/null; do
    if holder=$(readlink "$1/build.lock") && ! ps -p "$holder" >/dev/null 2>&1 &&
      ! kill -0 "$holder" 2>/dev/null; then
      # The holder was killed, so its build may be half done.
      rm -f "$1/queens.jar" "$1/build.lock"
    fi
    sleep 1
  done
}

# build_if_stale CHECKOUT TARGET
build_if_stale() {
  if is_built "$1" "$2" && [ ! -L "$2/build.lock" ]; then
    return
  fi
  if ! mkdir -p "$2" || [ ! -w "$2" ]; then
    fault "The program needs building, but $2 cannot be written."
  fi
  take_lock "$2"
  # shellcheck disable=SC2064 # the path is expanded now, as $2 is gone by the time of the trap
  trap "rm -f $(printf %q "$2/build.lock")" EXIT
  if ! is_built "$1" "$2"; then
    build "$1" "$2"
  fi
  rm -f "$2/build.lock"
  trap - EXIT
}

build() {
  command -v mvn >/dev/null || fault 'The program needs building, but there is no mvn on the PATH. Install Maven 3.8 or newer.'
  echo 'Building Queens...' >&2
  # Unlinked, not overwritten: a count that is running keeps the files that it has open.
  rm -rf "$2/queens.jar" "${2:?}/lib"
  if ! (cd "$1" && MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    mvn -B -q -Dquick -Dmaven.test.skip package) </dev/null >"$2/build.log" 2>&1; then
    rm -f "$2/queens.jar"
    cat "$2/build.log" >&2
    fault 'The build failed.'
  fi
}
