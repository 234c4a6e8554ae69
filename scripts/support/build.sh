# shellcheck shell=bash
# Keeps a checkout's build fresh. Needs java.sh, lock.sh and signals.sh, and home, built and jar from the launcher.
# shellcheck disable=SC2154

build_lock=$built/build.pid

# Folders count as sources, so a deleted file is a change too.
is_built() {
  [ -f "$jar" ] && [ -d "$built/lib" ] && [ -z "$(
    find "$home/pom.xml" "$home"/*/pom.xml "$home"/*/src/{main,vector,entry} \
      -newer "$jar" 2>/dev/null
  )" ]
}

needs_build() {
  [ -e "$build_lock" ] || ! is_built
}

# Builds the program, unless another launcher does so first.
build() {
  local misses=0 told=no
  if ! mkdir -p "$built" 2>/dev/null || [ ! -w "$built" ]; then
    fault "The program needs building, but $built cannot be written."
  fi
  until try_lock "$build_lock" "$jar"; do
    if [ ! -s "$build_lock" ]; then
      # Another launcher may be just taking or leaving it, but not for long.
      [ $((misses += 1)) -lt 3 ] || fault "Cannot write $build_lock. If it exists, delete it."
    elif [ $told = no ]; then
      echo "Waiting for another launcher's build. If there is none, delete $build_lock." >&2
      told=yes
    fi
    sleep 1
  done
  is_built || run_maven
  rm -f "$build_lock"
}

run_maven() {
  command -v mvn >/dev/null ||
    fault 'The program needs building, but there is no mvn on the PATH. Install Maven 3.8 or newer.'
  echo 'Building Queens. The first build also downloads Spark.' >&2
  # shellcheck disable=SC2016 # $0 is the inner shell's
  if ! interruptibly sh -c 'cd "$0" && exec mvn -B -q -Dquick -Dmaven.test.skip package' "$home" \
    </dev/null >"$built/build.log" 2>&1; then
    cat "$built/build.log" >&2
    fault 'The build failed.'
  fi
}
