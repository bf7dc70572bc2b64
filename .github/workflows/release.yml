# A tag such as v1.2.0 makes a draft release with a binary for each system. A run by hand only tests and builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          # Linked statically, so that it runs without the Visual C++ runtime installed.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      EXE: ${{ contains(matrix.target, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - name: Test
        run: cargo test --locked --target "$TARGET"
      # A binary needs a glibc as new as the one it was linked with, and Zig can link with an old one.
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          pipx install --include-deps cargo-zigbuild
          cargo zigbuild --locked --profile dist --target "$TARGET.2.17"
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --locked --profile dist --target "$TARGET"
      - name: Make a puzzle with it
        run: |
          printf 'otter\nheron\nnewt\n' | "target/$TARGET/dist/wordhoard" make -
      - name: Check its size
        run: test "$(wc -c < "target/$TARGET/dist/wordhoard$EXE")" -lt 20000000
      - name: Pack
        run: |
          name="wordhoard-$TARGET"
          mkdir "$name" archives
          cp README.md LICENSE-APACHE LICENSE-MIT "target/$TARGET/dist/wordhoard$EXE" "$name"
          "$name/wordhoard" licences > "$name/NOTICES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$name.zip" "$name"
          else
            tar czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: archives/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Make the checksums
        working-directory: archives
        run: sha256sum wordhoard-* > SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes archives/*
