# shellcheck shell=bash
# Finds a Java that can run Queens.

# Prints an error and exits with the code for a fault.
fault() {
  printf 'queens: %s\n' "$1" >&2
  exit 4
}

# Sets java to the program in JAVA_HOME or on the PATH, java_version to its full version, and
# java_release to the first number of that.
find_java() {
  local advice='Install JDK 17 or newer, or set JAVA_HOME to one.'
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fault "JAVA_HOME is $JAVA_HOME, which has no bin/java. $advice"
  else
    java=$(command -v java) || fault "There is no java on the PATH. $advice"
  fi
  # Unlike -version, -fullversion starts no JVM.
  java_version=$("$java" -fullversion 2>&1) || fault "$java does not run. $advice"
  java_version=${java_version##*version \"}
  java_version=${java_version%%\"*}
  java_release=${java_version%%[!0-9]*}
  case $java_release in
    '') fault "$java does not tell its version. $advice" ;;
    [0-9] | 1[0-6]) fault "$java is Java $java_version, which is too old. $advice" ;;
  esac
}
