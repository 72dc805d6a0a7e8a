#!/usr/bin/env bash
# Builds and runs an outside project against Sandglyph. It needs a display.
# Usage: check.sh WAY SOURCE BUILD [CMAKE-ARGUMENTS]
set -Eeuo pipefail
way=$1 source=$2 build=$3
shift 3
arguments=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "check.sh: line $LINENO failed" >&2' ERR

configure() { # WAY [CMAKE-ARGUMENTS]
    cmake -S "$source/tests/consumer" -B "$work/$1" --no-warn-unused-cli --log-level=WARNING -DWAY="$1" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${arguments[@]}" "${@:2}"
}

consume() { # WAY [CMAKE-ARGUMENTS]
    configure "$@"
    cmake --build "$work/$1" --parallel 2
    "$work/$1/game" HELLO
}

# Prints the commands that compile the sources, or the batches, whose paths match.
commands_for() { # WAY PATTERN
    sed -n 's/\\"/"/g; s/^ *"command": "\(.*\)",$/\1/p' "$work/$1/compile_commands.json" | grep -- " -c .*$2"
}

fails_with() { # WORDS COMMAND...
    local output
    if output=$("${@:2}" 2>&1); then return 1; fi
    [[ $(tr -s ' \n' ' ' <<<"$output") == *"$1"* ]]
}

size_of() { # PROGRAM
    strip -o "$work/stripped" "$1"
    stat -c %s "$work/stripped"
}

# A game that sets no text through Sandglyph has none of its font code, and none of the libraries that it calls.
check_lean_games() { # WAY MAX-BYTES
    local program added
    for program in "$work/$1"/uses_{DEBRIS,SANDBOX,OWN_TEXT}; do
        "$program" "$source/fonts/Inter-Medium.otf"
        [[ ! $(ldd "$program") =~ harfbuzz|libicu|fontconfig ]]
        [[ $(nm "$program") != *bundled_font* ]]
        added=$(($(size_of "$program") - $(size_of "$work/$1/uses_NOTHING")))
        echo "${program##*/} adds $added bytes"
        ((added < $2))
    done
}

# It is moved after it is installed, so that no path can have been kept.
consume_installed() { # BUILD
    cmake --install "$1" --prefix "$work/first" >/dev/null
    mv "$work/first" "$work/moved"
    consume package -DCMAKE_PREFIX_PATH="$work/moved"
}

no_player=(-DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,nlohmann_json,PNG,Catch2}=ON)

case $way in
static_package)
    consume_installed "$build"
    # The package is built with -O3, which makes more code than a subproject has.
    check_lean_games package 1750000
    "$work/moved/libexec/xscreensaver/sandglyph-saver" --help | grep -q -- --window-id
    ;;
subdirectory)
    arguments+=(-DSOURCE="$source" "${no_player[@]}" -DCMAKE_BUILD_TYPE=Debug -DSTAND_IN=3.0)
    fails_with "Add SFML first" configure wrong_order
    fails_with "add SFML first" configure wrong_order --fresh -DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON

    # The system's HarfBuzz and Fontconfig are in sight, but would bring a second FreeType.
    consume subdirectory -DCMAKE_DISABLE_FIND_PACKAGE_{SFML,Freetype,ICU}=ON
    game=$work/subdirectory/game
    [[ ! $(ldd "$game") =~ harfbuzz|fontconfig ]]
    check_lean_games subdirectory 1500000
    [[ $(commands_for subdirectory 'sandglyph/lib/core') == *" -O2 "* ]]
    [[ $(commands_for subdirectory /game.cpp) != *" -O"* ]]
    for text in $'q\xcc\x81' שלום नमस्ते 🇫🇷; do fails_with "SFML 3.1 or HarfBuzz" "$game" "$text"; done
    fails_with "give the path of a font" "$game" 日本
    fails_with "give the path of its file" "$game" HELLO "DejaVu Sans"
    fails_with "language: unset it" "$game" HELLO "" sr

    consume subdirectory -DSTAND_IN=3.1
    commands_for subdirectory empty.cpp | grep HB_NO_ATEXIT | grep -v HB_NO_MT >/dev/null
    "$game" $'q\xcc\x81'
    fails_with "SFML 3.1 or ICU" "$game" שלום "$(sed -n 's/^SANDGLYPH_SECOND_FONT:FILEPATH=//p' "$build/CMakeCache.txt")"
    fails_with "put U+200B between" "$game" ภาษาไทยเป็นภาษาที่มีระดับเสียงของคำแน่นอน

    configure subdirectory -DMOCK_MSVC=ON
    [[ $(commands_for subdirectory 'sandglyph/lib/core') == *"/MDd "*"/D_ITERATOR_DEBUG_LEVEL=2 "*"/O2 "* ]]
    [[ ! $(commands_for subdirectory sandglyph/lib) =~ /RTC|/Od|/Ob0|/ZI|/W4 ]]
    [[ $(commands_for subdirectory /game.cpp) == *"/ZI /Ob0 /Od /RTC1"*/RTCsu* ]]

    # The one place where each source must compile alone, and where FreeType alone must give no warning.
    configure subdirectory -DMOCK_MSVC=OFF -DSTAND_IN=3.0 -DSANDGLYPH_OPTIMISE_DEBUG=OFF -DCMAKE_UNITY_BUILD=OFF
    [[ $(commands_for subdirectory /lib/) != *" -O"* ]]
    commands_for subdirectory /lib/ | sed 's/ -w / -Werror -fsyntax-only /' | xargs -d '\n' -n 1 -P 2 sh -c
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
