# shellcheck shell=bash
# Sets what Java takes from the locale, and no option overrides.

set_locale() {
  # In the C locale, which is also what an uninstalled one falls back to, Java could not name a
  # folder "jörg".
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968 | US-ASCII | ASCII) export LC_ALL=C.UTF-8 ;;
  esac
  # Only the system's message tells a closed pipe from a full disk.
  export LANGUAGE=en
}
