name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries and the tools of the check
        if: runner.os == 'Linux'
        run: |
          (cd packaging && python -c "import linux_libraries as l; l.install_missing(False)")
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool desktop-file-utils shared-mime-info
      - run: python -m pip install -e ".[bundle]"
      - run: python packaging/make_bundle.py
      - name: Use the bundle on a virtual screen
        if: runner.os == 'Linux'
        run: python packaging/check_bundle.py
      - name: Print a sheet and run a forecast
        if: runner.os != 'Linux'
        run: |
          program=dist/cyborg-gui/cyborg-gui.exe
          [ -f "$program" ] || program="dist/cyborg-gui/Cyborg GM.app/Contents/MacOS/cyborg-gui"
          cp resources/cyborg/demo.cyborg .
          "$program" pregen -o sheet.pdf
          "$program" forecast demo.cyborg --fights 50
          test -s sheet.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: cyborg-gui-${{ runner.os }}
          path: dist/cyborg-gui-*
