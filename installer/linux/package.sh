# shellcheck shell=bash disable=SC2154
# The part of installer/build, whose variables it uses, that makes the Linux image and a deb.
#
# jpackage's own deb has no command on the path, one icon, and a menu entry that a script installs and that fails with
# no desktop. So dpkg-deb wraps jpackage's image: the package then owns every file, and needs no scripts.

is_debian() { [[ -f /etc/debian_version ]]; }

need_packaging_tools() {
  is_debian || return 0
  has dpkg-shlibdeps || missing dpkg-shlibdeps dpkg-dev
  # A library must be here for its package to be named as a dependency.
  need_window_libraries
  [[ $(/sbin/ldconfig -p) == *libasound.so.2* ]] || missing ALSA libasound2-dev
}

package() {
  local image=$target/ballast
  make_image ballast --icon icons/ballast-256.png
  # jpackage's launcher cannot choose the user's log folder or a virtual display, so a script takes its place.
  rm -f "$image/lib/libapplauncher.so" "$image/lib/app/ballast.cfg"
  install -m 755 installer/linux/ballast "$image/bin/ballast"
  install -m 644 config/launch.sh "$image/lib/launch.sh"
  chmod -R u+w,go=u-w "$image"
  if is_debian; then
    make_deb "$image"
  else
    echo "This is not Debian or a system like it, so there is only the app image." >&2
  fi
}

make_deb() {
  local root=$work/deb icon size architecture depends
  architecture=$(dpkg --print-architecture)
  mkdir -p "$root"/{DEBIAN,opt,usr/bin,usr/share/doc/ballast}
  cp -a "$1" "$root/opt/ballast"
  ln -s /opt/ballast/bin/ballast "$root/usr/bin/ballast"
  install -m 644 LICENSE "$root/usr/share/doc/ballast/copyright"
  ln -s /opt/ballast/lib/app/THIRD-PARTY-NOTICES.txt "$root/usr/share/doc/ballast"
  install -D -m 644 installer/linux/ballast.desktop "$root/usr/share/applications/ballast.desktop"
  install -D -m 644 icons/ballast.svg "$root/usr/share/icons/hicolor/scalable/apps/ballast.svg"
  for icon in icons/ballast-*.png; do
    size=${icon//[^0-9]/}
    install -D -m 644 "$icon" "$root/usr/share/icons/hicolor/${size}x$size/apps/ballast.png"
  done
  depends=$(linked_packages "$1")
  # No library names these: Mesa's drivers are loaded by name, and JavaFX does not start without a font.
  cat >"$root/DEBIAN/control" <<END
Package: ballast
Version: ${release/-/\~}
Architecture: $architecture
Section: graphics
Priority: optional
Maintainer: ${BALLAST_MAINTAINER:-The Ballast contributors <ballast@example.invalid>}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $depends, libgl1-mesa-dri, fonts-dejavu-core, hicolor-icon-theme
Suggests: xvfb
Description: $description
 Place colliders, joints and ragdolls, press Play, and tune the scene while it
 runs on Jolt, Bullet, Box2D or dyn4j. It brings its own Java.
END
  (cd "$root" && find opt usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zzstd -z12 --build "$root" "$target/ballast_${release}_$architecture.deb" >/dev/null
}

# Prints an ELF file's word size and processor.
processor_of() { od -An -tx1 -j4 -N1 "$1" && od -An -tx1 -j18 -N2 "$1"; }

# Prints the packages, with versions, that an image's native code links to, counting the libraries inside its jars.
linked_packages() (
  local runtime=$PWD/$1/lib/runtime jars=("$PWD/$built"/*/*.jar) jar library libraries=()
  mkdir -p "$work/natives/debian"
  cd "$work/natives" || exit
  touch debian/control
  for jar in "${jars[@]}"; do
    # A jar's table of contents is not compressed.
    if grep -qaE 'lib[a-z0-9_-]+\.so' "$jar"; then jdk jar xf "$jar" || exit; fi
  done
  while IFS= read -r -d '' library; do
    [[ $(processor_of "$library") != "$(processor_of "$runtime/bin/java")" ]] || libraries+=("$library")
  done < <(find . "$runtime" -name '*.so' -print0)
  # Java's own libraries belong to no package, and are warned about at length.
  dpkg-shlibdeps -O --ignore-missing-info "-l$runtime/lib" "-l$runtime/lib/server" "${libraries[@]}" 2>log |
    sed 's/^shlibs:Depends=//' || fail "could not work out the dependencies: $(grep error log)"
)
