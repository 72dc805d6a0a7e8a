#!/usr/bin/env bash
# Builds the libraries as DLLs, installs them, and runs outside programs against the package. It needs Wine and a
# display, and the dependencies that `./dev windows` builds.
# Usage: check_dlls.sh SOURCE
set -euo pipefail
source=$1
dependencies=$source/build/windows/dependencies work=$source/build/windows/dlls
prefix=$work/installed

make_project() { # SOURCE NAME [CMAKE-ARGUMENTS]
    cmake -S "$1" -B "$work/$2" -G Ninja --log-level=ERROR --no-warn-unused-cli -Wno-dev -Wno-deprecated \
        --toolchain "$source/cmake/toolchains/windows.cmake" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_{PREFIX,FIND_ROOT}_PATH="$prefix;$dependencies" -DBUILD_SHARED_LIBS=ON -DCMAKE_EXE_LINKER_FLAGS= \
        -DCMAKE_CXX_STANDARD_LIBRARIES="-L\"$dependencies/lib\" -lfreetype -lpng -lbrotlidec -lz" \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${@:3}" >/dev/null
    cmake --build "$work/$2" --parallel 2 -- --quiet
    cmake --install "$work/$2" >/dev/null
}

make_project "$source/build/sources/libsfml" sfml -DSFML_BUILD_{AUDIO,NETWORK}=OFF -DSFML_USE_SYSTEM_DEPS=ON -DCMAKE_CXX_FLAGS=-w
make_project "$source" libraries -DSANDGLYPH_PLAYER=OFF
make_project "$source/tests/windows/outside" outside

runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPATH="$prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
for layer in core text json sfml; do
    [[ $(x86_64-w64-mingw32-objdump -p "$work/outside/every_layer.exe") == *"DLL Name: libsandglyph_$layer.dll"* ]]
done
wine "$work/outside/every_layer.exe"
