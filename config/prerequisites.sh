# shellcheck shell=bash
# Sourced by the checkout's scripts: finds or installs what they need. Nothing here writes to standard output.

# shellcheck source=config/launch.sh
source "$(dirname "${BASH_SOURCE[0]}")/launch.sh"

missing_names=()
missing_packages=()

# missing NAME PACKAGE...
missing() {
  missing_names+=("$1")
  missing_packages+=("${@:2}")
}

is_jdk() {
  [[ -x $1/bin/javac && -r $1/release && $(<"$1/release") =~ JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

# Sets JAVA_HOME to the first JDK 17 or later among: JAVA_HOME, the one on the path, the installed ones.
find_jdk() {
  local on_path home
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" "$(/usr/libexec/java_home 2>/dev/null)" /usr/lib/jvm/*; do
    if is_jdk "$home"; then
      export JAVA_HOME=$home
      return
    fi
  done
  # A version manager puts a script on the path, and only Java itself knows where it lives.
  home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
  is_jdk "$home" && export JAVA_HOME=$home
}

need_jdk() { find_jdk || missing "a JDK (17 or later)" JDK; }

need_maven() { has "${BALLAST_MVN:-mvn}" || missing "Maven (3.8 or later)" maven; }

need_window_libraries() {
  [[ $OSTYPE == linux* ]] || return 0
  local known
  # Some distributions keep no list of libraries; there, JavaFX itself says what it lacks.
  known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  [[ $known == *libgtk-3.so.0* ]] || missing "GTK 3" libgtk-3-0 fonts-dejavu-core
  [[ $known == *libGL.so.1* ]] || missing OpenGL libgl1 libglx-mesa0 libgl1-mesa-dri
  [[ $known == *libXtst.so.6* ]] || missing libXtst libxtst6
  [[ $known == *libXxf86vm.so.1* ]] || missing libXxf86vm libxxf86vm1
}

need_display() {
  if lacks_display && ! has Xvfb; then
    missing Xvfb xvfb libglx-mesa0 libgl1-mesa-dri
  fi
}

# Debian and Ubuntu releases differ in which JDKs they offer.
jdk_package() {
  local version
  for version in 17 21 25; do
    if [[ $(LC_ALL=C apt-cache policy "openjdk-$version-jdk-headless") =~ Candidate:\ [0-9] ]]; then
      echo "openjdk-$version-jdk-headless"
      return
    fi
  done
  echo default-jdk-headless
}

# Installs all that the need_ functions found missing, or stops and names it.
install_missing() {
  ((${#missing_names[@]})) || return 0
  local names as_root=(env DEBIAN_FRONTEND=noninteractive)
  printf -v names '%s, ' "${missing_names[@]}"
  names=${names%, }
  has apt-get || fail "please install what is missing, and run this again: $names."
  if ((EUID != 0)); then
    has sudo || fail "please ask an administrator to install what is missing: $names."
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing with apt-get: $names." >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 \
    "${missing_packages[@]/#JDK/$(jdk_package)}" >&2 </dev/null || fail "could not install: $names."
  find_jdk || fail "please install a JDK (17 or later), and run this again."
  missing_names=()
  missing_packages=()
}
