# shellcheck shell=bash
# Lets Java name files that are not in ASCII.

# Java takes the character set of file names from the locale, and no option overrides that. In the C
# locale, which is also what an uninstalled one falls back to, it could not name a folder "jörg".
widen_locale() {
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968 | US-ASCII | ASCII) export LC_ALL=C.UTF-8 ;;
  esac
}
