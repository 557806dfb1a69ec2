# shellcheck shell=bash disable=SC2154
# The part of installer/build, whose variables it uses, that makes Ballast.app and a dmg. It has not yet been run.

need_packaging_tools() { require_jdk_25; }

package() {
  local file
  # macOS refuses a version that starts with 0, so the bundle's is one major version ahead.
  version=$((${version%%.*} + 1)).${version#*.}
  make_image_with_launcher "\$HOME/Library/Logs/Ballast" --icon "$work/ballast.icns" \
    --mac-package-identifier dev.ballast.editor --mac-app-category graphics-design
  jdk jpackage --type dmg --app-image "$target/Ballast.app" --dest "$work" --name Ballast --app-version "$version" \
    --icon "$work/ballast.icns" --mac-package-identifier dev.ballast.editor
  for file in "$work"/*.dmg; do mv "$file" "$target/Ballast-$release-$(uname -m).dmg"; done
}
