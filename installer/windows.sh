# shellcheck shell=bash disable=SC2154
# The part of installer/build, whose variables it uses, that makes the Windows image and an msi. It has not yet been run.

# Git Bash would take the Java options for paths, and rewrite them.
export MSYS2_ARG_CONV_EXCL='-XX:;-Dballast.;-Xlog:'

need_packaging_tools() {
  require_jdk_25
  has wix || has candle || [[ -d ${WIX:-} ]] || missing "the WiX Toolset" wix
}

package() {
  # A Windows program has a console or has none, so the commands get a launcher of their own.
  printf '%s\n' win-console=true win-menu=false win-shortcut=false >"$work/console.properties"
  make_image_with_launcher "\$LOCALAPPDATA/Ballast/logs" --icon "$work/ballast.ico" \
    --add-launcher "ballast-console=$work/console.properties"
  # The upgrade code must never change: by it a new version replaces the old one.
  jdk jpackage --type msi --app-image "$target/Ballast" --dest "$target" --name Ballast --app-version "$version" \
    --vendor Ballast --description "$description" --icon "$work/ballast.ico" --license-file LICENSE \
    --win-menu --win-menu-group Ballast --win-dir-chooser --win-upgrade-uuid bb09016e-bbf5-4c18-86a4-b04b6048193e
}
