#!/usr/bin/env bash
# Installs everything that `npm run dist` made, and runs each with --smoke-test.
# It changes the computer, so it is meant for a throwaway CI runner.
set -euxo pipefail
dist=$(cd "$(dirname "$0")/../dist" && pwd)
cd "$(mktemp -d)"

case "$(uname)" in
  Linux)
    sudo apt-get update
    sudo apt-get install -y xvfb "$dist"/pushdown-*.deb
    smoke() { xvfb-run -a -s '-screen 0 1920x1080x24' "$@" --smoke-test --use-angle=swiftshader; }
    smoke pushdown
    export APPIMAGE_EXTRACT_AND_RUN=1
    # Where Ubuntu refuses it a sandbox, the AppImage must refuse to play, unless told that it may.
    if ! unshare -Ur true; then
      if smoke "$dist"/pushdown-*.AppImage; then exit 1; fi
    fi
    ELECTRON_DISABLE_SANDBOX=1 smoke "$dist"/pushdown-*.AppImage
    # Only the deb brings the AppArmor profile that Ubuntu asks of a sandbox.
    sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    tar -xzf "$dist"/pushdown-*.tar.gz --strip-components=1
    smoke ./pushdown
    smoke "$dist"/pushdown-*.AppImage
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
        "$app/Contents/MacOS/Pushdown" --smoke-test
      done
    done
    ;;
  *)
    # Git Bash would take the installer's switches for paths.
    MSYS_NO_PATHCONV=1 "$dist"/pushdown-*.exe /S "/D=$(cygpath -w "$PWD/installed")"
    installed/Pushdown.exe --smoke-test
    7z x -ounzipped "$dist"/pushdown-*.zip
    unzipped/Pushdown.exe --smoke-test
    ;;
esac
