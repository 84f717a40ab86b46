# Untried: this workflow has never run. See docs/contributing/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      engine:
        description: llama.cpp for Windows. The makers' release has Vulkan, but is untried and not held to a hash.
        type: choice
        options: [pinned, makers]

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
          - { system: linux, os: ubuntu-24.04 }
          - { system: windows, os: ubuntu-24.04 }
          - { system: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: github.ref_type == 'tag'
        name: The tag names the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y nsis cmake ninja-build g++-mingw-w64-x86-64-posix
      - run: python tools/package.py ${{ matrix.system }} --out dist --engine ${{ inputs.engine || 'pinned' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          compression-level: 0

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-22.04 }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      IMISSYOU_PROVIDER: quotes
      QT_QPA_PLATFORM: offscreen
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.system }}
      - if: matrix.system == 'linux'
        run: |
          sudo apt-get update && sudo apt-get install -y ./*.deb
          echo "ROOT=/opt/i-miss-you" >>"$GITHUB_ENV"
      - if: matrix.system == 'windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item *.exe) /S -Wait
          Add-Content $env:GITHUB_ENV "ROOT=$env:LOCALAPPDATA\Programs\I Miss You"
      - if: matrix.system == 'macos'
        run: |
          hdiutil attach ./*.dmg
          ditto "/Volumes/I Miss You/I Miss You.app" "/Applications/I Miss You.app"
          echo "ROOT=/Applications/I Miss You.app/Contents/Resources" >>"$GITHUB_ENV"
      - run: |
          "$ROOT/imissyou" import "$ROOT/app/assets/demo"
          "$ROOT/imissyou" doctor

  draft:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- * >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes "" ./*
        env:
          GH_TOKEN: ${{ github.token }}
