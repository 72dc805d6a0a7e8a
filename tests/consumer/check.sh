#!/usr/bin/env bash
# Builds and runs an outside project against Sandglyph. It needs a display.
# Usage: check.sh WAY SOURCE BUILD [CMAKE-ARGUMENTS]
set -euo pipefail
way=$1 source=$2 build=$3
shift 3
arguments=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make_project() { # SOURCE FOLDER [CMAKE-ARGUMENTS]
    cmake -S "$1" -B "$2" --no-warn-unused-cli --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "${arguments[@]}" "${@:3}"
    cmake --build "$2" --parallel 2
}

consume() { # WAY [CMAKE-ARGUMENTS]
    make_project "$source/tests/consumer" "$work/$1" -DWAY="$1" "${@:2}"
    "$work/$1/game"
}

# It is moved after it is installed, so that no path can have been kept.
consume_installed() { # BUILD
    cmake --install "$1" --prefix "$work/first" >/dev/null
    mv "$work/first" "$work/moved"
    consume package -DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_UNITY_BUILD=OFF
}

no_player=(-DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,nlohmann_json,PNG,Catch2}=ON)

case $way in
static_package)
    consume_installed "$build"
    "$work/moved/libexec/xscreensaver/sandglyph-saver" --help | grep -q -- --window-id
    ;;
subdirectory)
    # The one build in which each source must compile alone. It also sets its text with FreeType alone.
    consume subdirectory -DSOURCE="$source" "${no_player[@]}" -DCMAKE_UNITY_BUILD=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DSANDGLYPH_SHAPING=OFF
    ;;
fetch_content_then_shared_package)
    # A repository of the files as they are now, committed or not.
    mkdir "$work/repository"
    cp -r "$source"/{CMakeLists.txt,LICENSE,cmake,fonts,lib} "$work/repository"
    in_repository=(git -C "$work/repository" -c user.name=test -c user.email=test -c commit.gpgsign=false)
    "${in_repository[@]}" init -q -b main
    "${in_repository[@]}" add .
    "${in_repository[@]}" commit -q -m test
    # A copy of FreeType stands for any dependency outside the system's folders.
    mkdir "$work/private"
    cp -P "$(pkgconf --variable=libdir freetype2)"/libfreetype.so* "$work/private"
    consume fetch -DSOURCE="$work/repository" -DBUILD_SHARED_LIBS=ON -DSANDGLYPH_INSTALL=ON "${no_player[@]}" \
        -DFREETYPE_LIBRARY="$work/private/libfreetype.so"

    consume_installed "$work/fetch"
    [[ $(ldd "$work/package/game") == *"$work/moved/"*libsandglyph_core.so.1* ]]
    [[ $(ldd "$work"/moved/lib*/libsandglyph_text.so) == *"$work/private/libfreetype.so"* ]]
    ;;
deb)
    cpack --config "$build/CPackConfig.cmake" -B "$work" >/dev/null
    dpkg-deb --extract "$work"/sandglyph_*.deb "$work/root"
    [[ $(dpkg-deb --field "$work"/sandglyph_*.deb Depends) == *librsvg* ]]
    [[ $(dpkg-deb --field "$work"/sandglyph_*.deb Depends) == *libvips42* ]]
    [[ $(ldd "$work/root/usr/bin/sandglyph") != *libvips* ]]
    "$work/root/usr/bin/sandglyph" render --size 64x36 -o "$work/word.png"
    "$work/root/usr/bin/sandglyph" render --size 64x36 --logo "$work/word.png" -o "$work/logo.png"
    desktop-file-validate "$work/root/usr/share/applications/sandglyph.desktop"
    for command in $("$work/root/usr/bin/sandglyph" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'); do
        grep -q "^\.BI $command " "$work/root/usr/share/man/man1/sandglyph.1"
    done
    ;;
*) exit 2 ;;
esac
