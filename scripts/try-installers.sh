#!/usr/bin/env bash
# Installs what `npm run dist` made for a processor, X64 or ARM64, and runs each with --smoke-test. A Mac runs both.
# It changes the computer, so it is meant for a throwaway CI runner.
set -euxo pipefail
dist=$(cd "$(dirname "$0")/../dist" && pwd)
cd "$(mktemp -d)"

# Each kind of file has its own name for x64.
case "$1" in
  X64) arch=x64 deb_arch=amd64 image_arch=x86_64 ;;
  ARM64) arch=arm64 deb_arch=arm64 image_arch=arm64 ;;
esac

case "$(uname)" in
  Linux)
    sudo apt-get update
    sudo apt-get install -y xvfb desktop-file-utils shared-mime-info "$dist"/pushdown-*-"$deb_arch".deb
    grep x-pushdown-replay /usr/share/mime/globs2
    grep x-pushdown-replay=game.pushdown.app.desktop /usr/share/applications/mimeinfo.cache
    test -f /usr/share/metainfo/game.pushdown.app.metainfo.xml
    smoke() { xvfb-run -a -s '-screen 0 1920x1080x24' "$@" --smoke-test --use-angle=swiftshader; }
    smoke pushdown
    xvfb-run -a pushdown --smoke-test --safe-graphics
    image=$(echo "$dist"/pushdown-*-"$image_arch".AppImage)
    chmod +x "$image"
    export APPIMAGE_EXTRACT_AND_RUN=1
    # Where Ubuntu refuses it a sandbox, the AppImage must refuse to play, unless told that it may.
    if ! unshare -Ur true; then
      if smoke "$image"; then exit 1; fi
    fi
    ELECTRON_DISABLE_SANDBOX=1 smoke "$image"
    # Only the deb brings the AppArmor profile that Ubuntu asks of a sandbox.
    sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    tar -xzf "$dist"/pushdown-*-"$arch".tar.gz --strip-components=1
    smoke ./pushdown
    smoke "$image"
    ;;
  Darwin)
    sudo softwareupdate --install-rosetta --agree-to-license
    for arch in arm64 x64; do
      hdiutil attach -nobrowse -mountpoint "$PWD/image-$arch" "$dist"/pushdown-*-"$arch".dmg
      ditto "image-$arch/Pushdown.app" "dmg-$arch/Pushdown.app"
      hdiutil detach -force "$PWD/image-$arch"
      ditto -x -k "$dist"/pushdown-*-"$arch".zip "zip-$arch"
      for app in {dmg,zip}-"$arch"/Pushdown.app; do
        codesign --verify --deep --strict "$app"
        if [ "${EXPECT_NOTARISED:-}" = true ]; then xcrun stapler validate "$app"; fi
        "$app/Contents/MacOS/Pushdown" --smoke-test
      done
    done
    ;;
  *)
    # Git Bash would take the installer's switches for paths.
    MSYS_NO_PATHCONV=1 "$dist"/pushdown-*-"$arch".exe /S "/D=$(cygpath -w "$PWD/installed")"
    MSYS_NO_PATHCONV=1 reg query 'HKCU\Software\Classes\.replay' | grep Pushdown.Replay
    installed/Pushdown.exe --smoke-test
    installed/Pushdown.exe --smoke-test --safe-graphics
    unzip -q "$dist"/pushdown-*-"$arch".zip -d unzipped
    unzipped/Pushdown.exe --smoke-test
    ;;
esac
