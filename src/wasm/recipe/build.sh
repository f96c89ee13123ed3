#!/usr/bin/env bash
# Builds the whole program as one web page. `./dev web` installs Debian's share of the tools, and calls this.
#
# Usage: build.sh FOLDER PAGE. The folder keeps Emscripten and the libraries for the next time.
set -euo pipefail
RECIPE=$(cd "$(dirname "$0")" && pwd)
WORK=$(realpath -m "$1")

# conda_install NAME VERSION: into a folder of its own.
conda_install() {
    compgen -G "$WORK/$1/conda-meta/$1-$2-*" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        cat >&2 <<'END'
dev: Emscripten comes from conda-forge by way of micromamba, which is not installed.
It is a single file. Get it from https://github.com/mamba-org/micromamba-releases/releases,
put it on your PATH as `micromamba`, make it executable, and run this again.
END
        exit 1
    fi
    echo "dev: installing $1 $2" >&2
    micromamba create -q -y -p "$WORK/$1" --override-channels -c conda-forge "$1=$2"
}

conda_install emscripten 4.0.9
conda_install binaryen 121 # the 117 that comes with that Emscripten cannot link at -O2
conda_install meson 1.12.0 # GLib, Cairo and Pango need a later one than Debian 12's

export WORK PATH=$WORK/emscripten/bin:$WORK/meson/bin:$PATH EM_BINARYEN_ROOT=$WORK/binaryen
export {PKG_CONFIG_LIBDIR,EM_PKG_CONFIG_PATH}="$WORK/prefix/lib/pkgconfig"
# Every object must agree on these. GEOS throws, and libpng, FreeType and Cairo longjmp. Meson adds threads
# unasked, which need SharedArrayBuffer, and a page on file:// cannot have that.
export EMCC_CFLAGS='-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -no-pthread -Wno-version-check'

"$RECIPE/libraries.sh"
[[ -f $WORK/core/build.ninja ]] ||
    meson setup "$WORK/core" "$RECIPE/../../.." --cross-file "$RECIPE/cross.ini"
ninja -C "$WORK/core"
python3 "$RECIPE/bundle.py" "$WORK" "$2"
