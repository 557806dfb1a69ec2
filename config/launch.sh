# shellcheck shell=bash
# How Ballast is started, for both ./ballast and the command that is installed on Linux.

fail() {
  echo "ballast: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null 2>&1; }

# Java cannot open a path with accents in it under the plain C locale.
use_unicode_paths() {
  if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
    export LC_ALL=C.UTF-8
  fi
}

lacks_display() { [[ $OSTYPE == linux* && -z ${DISPLAY:-} ]]; }

# Prints what window these arguments need: none, any (a virtual display will do) or visible.
window_for() {
  local argument window=visible
  case ${1:-} in
    simulate | compare | check | convert | ragdoll | backends | export | serve) window=none ;;
    screenshot) window=any ;;
  esac
  for argument in "$@"; do
    case $argument in -h | --help | -V | --version) window=none ;; esac
  done
  echo "$window"
}

# Prints UserFolder.logs(). Java must be told where a crash is reported before any of our code runs.
log_folder() {
  local folder=~/.local/state/ballast/logs
  [[ ${XDG_STATE_HOME:-} != /* ]] || folder=$XDG_STATE_HOME/ballast/logs
  [[ $OSTYPE != darwin* ]] || folder=~/Library/Logs/Ballast
  # Given a folder that it cannot write to, Java would use the working directory.
  mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || folder=${TMPDIR:-/tmp}
  echo "$folder"
}

# The export is for AppIcon.nameWindows().
# shellcheck disable=SC2034
javafx_options=(--enable-native-access=javafx.graphics --add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED)

# java_command JAVA LIBRARIES SAMPLES sets the array `java`, to which the main class is still to be added.
java_command() {
  local logs
  logs=$(log_folder)
  logs=${logs//\%/%%}
  # Newer JDKs warn about native code unless told, and JDK 17 does not know all of the flags that tell them.
  java=("$1" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
    -Xlog:disable -Xlog:all=error:stderr -XX:-UsePerfData
    "-XX:ErrorFile=$logs/crash-%p.log" "-XX:ReplayDataFile=$logs/crash-%p-compiler.log"
    -cp "$2/*" "-Dballast.samples=$3")
  # Java takes the home folder from the list of accounts, where other programs take it from HOME.
  [[ ${HOME:-} != /* ]] || java+=("-Duser.home=$HOME")
}

# share_classes LIBRARIES adds to the array `java` what lets a window start from an archive of its classes, in about a quarter less time.
# The first start lists them, the second makes the archive in the background, and Java passes over one that does not fit.
share_classes() {
  local folder=~/.cache/ballast build name
  [[ ${XDG_CACHE_HOME:-} != /* ]] || folder=$XDG_CACHE_HOME/ballast
  [[ $OSTYPE != darwin* ]] || folder=~/Library/Caches/Ballast
  folder+=/classes/$(cksum <<<"$1" | tr ' ' -)
  # shellcheck disable=SC2012
  build=$(LC_ALL=C TZ=UTC TIME_STYLE=iso ls -nLi "${java[0]}" "$1" | cksum | tr ' ' -)
  name=$folder/$build
  if [[ -f $name.jsa ]]; then
    java+=("-XX:SharedArchiveFile=$name.jsa" -XX:+VerifySharedSpaces -Xlog:cds=off:stderr)
  elif ! grep -qs viewport/LineLayer "$name.list"; then
    # No start has yet got as far as a picture.
    rm -rf "$folder" 2>/dev/null && mkdir -p "$folder" 2>/dev/null && java+=("-XX:DumpLoadedClassList=$name.list") || true
  elif mkdir "$name.tried" 2>/dev/null; then
    (nice "${java[@]}" -Xshare:dump "-XX:SharedClassListFile=$name.list" "-XX:SharedArchiveFile=$name.tried/jsa" &&
      mv "$name.tried/jsa" "$name.jsa" &) </dev/null >/dev/null 2>&1
  fi
}

# Runs a command and exits with its status. Where there is no display, it gets a virtual one for as long as it runs.
exec_with_display() {
  lacks_display || exec "$@"
  local number
  # Xvfb picks a free display and prints its number once it is ready, so two runs never take the same one.
  exec 8< <(echo "$BASHPID" && exec Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset 2>/dev/null)
  read -r -u 8 started
  trap 'kill $started 2>/dev/null || true' EXIT
  read -r -u 8 number || fail "Xvfb did not start."
  DISPLAY=:$number "$@" <&0 &
  started="$! $started"
  wait $!
  exit
}
