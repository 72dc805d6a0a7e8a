# A part of ./dev: cross-builds the player for Windows, and packs it.

# Each comes after those that it needs.
windows_sources=(zlib expat libpng1.6 brotli freetype harfbuzz icu libsfml imgui cli11 nlohmann-json3)

# The maintainers of libvips publish it for Windows on npm, as one DLL. Debian's source would need thirty more builds.
vips_version=1.3.3
declare -A vips_checksums=(
    [win32-x64]=ae360c56bb0ffd8dce48b74624e1ffe1d71867b892629c21cc16dd3ab8084f60
    [dev]=ead52f737a2eb37b932d9c99e87af8189fdea94ee2960fac133284b81b24fe3a)
# Debian's packages of what is in that DLL. They have the licences, which its own package only names.
vips_parts=(libaom-dev libarchive13 libcairo2-dev libcgif-dev libexif-dev libexpat1-dev libffi-dev libfontconfig-dev
    libfribidi-dev libglib2.0-dev libheif-dev libhwy1 libimagequant-dev libjpeg62-turbo liblcms2-dev libpango1.0-dev
    libpixman-1-dev librsvg2-dev libtiff-dev libvips-dev libwebp-dev libxml2)

fetch_vips() { # FOLDER
    local part archive
    [[ ! -d $1/include ]] || return 0
    command -v npm >/dev/null || install_packages npm
    echo "dev: fetching libvips"
    for part in "${!vips_checksums[@]}"; do
        mkdir -p "$1/$part"
        archive=$1/$(cd "$1" && npm pack --silent "@img/sharp-libvips-$part@$vips_version")
        sha256sum --check --quiet <<<"${vips_checksums[$part]}  $archive"
        tar -xzf "$archive" -C "$1/$part" --strip-components=1
    done
    mkdir -p "$1/headers"
    cp -r "$1"/dev/include/{vips,glib-2.0/*} "$1/headers"
    cp "$1/win32-x64/lib/glib-2.0/include/glibconfig.h" "$1/headers"
    mv "$1/headers" "$1/include"
}

copy_licences() { # FOLDER VIPS-FOLDER
    local package
    mkdir -p "$1"/{libvips,texts}
    cp "$root/LICENSE" "$1/sandglyph.txt"
    cp "$root/fonts/OFL.txt" "$1/inter-font.txt"
    for package in "${windows_sources[@]}"; do cp "$root/build/sources/$package/debian/copyright" "$1/$package.txt"; done
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/gcc-runtime.txt"
    cp "$2"/win32-x64/{README.md,versions.json} "$1/libvips"
    for package in "${vips_parts[@]}"; do cp "/usr/share/doc/$package/copyright" "$1/libvips/$package.txt"; done
    # Those files refer to these for the full text of the common licences.
    cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3,MPL-1.1,MPL-2.0} "$1/texts"
}

configure_windows() {
    local dependencies=$root/build/windows/dependencies
    install_packages "${platform_packages[@]}" g++-mingw-w64-x86-64-posix icu-devtools "${vips_parts[@]}"
    build_dependencies windows "${windows_sources[@]}" catch2
    # SFML's package spells this library as only a file system that ignores case would find it.
    ln -sf /usr/x86_64-w64-mingw32/lib/libopengl32.a "$dependencies/lib/libOpenGL32.a"
    fetch_vips "$dependencies/libvips"
    configure windows build/windows
}

build_windows() {
    local folder=$root/build/windows
    local vips=$folder/dependencies/libvips packed=$folder/zip/sandglyph
    configure_windows
    build windows build/windows sandglyph
    cmake --build "$folder" --target bcryptprimitives >/dev/null
    cp "$vips/win32-x64/lib/libvips-42.dll" "$folder/bin"

    rm -rf "$folder/zip"
    mkdir -p "$packed"
    cp "$folder"/bin/{sandglyph.{exe,com,scr},libvips-42.dll} "$root/demos/player/platform/windows/README.txt" "$packed"
    x86_64-w64-mingw32-strip "$packed"/sandglyph.{exe,com,scr}
    copy_licences "$packed/licences" "$vips"
    (cd "$folder/zip" && cmake -E tar cf ../sandglyph-windows.zip --format=zip sandglyph)
    echo "dev: made build/windows/sandglyph-windows.zip"
}

# Starts Wine in a new prefix. Its server and the prefix are removed when this script ends.
start_wine() {
    WINEPREFIX=$(mktemp -d)
    # Debian's Wine has no preloader. In one start of several thousand, Linux then puts the heap at an address that
    # Windows needs, and the program exits with 1. Without random addresses that cannot happen. A container may forbid it.
    if setarch -R true; then
        mkdir "$WINEPREFIX/bin"
        for program in wine wineboot; do
            printf '#!/bin/sh\nexec setarch -R %s "$@"\n' "$(command -v $program)" >"$WINEPREFIX/bin/$program"
            chmod +x "$WINEPREFIX/bin/$program"
        done
        PATH=$WINEPREFIX/bin:$PATH
    fi
    # The overrides keep a new prefix from asking for downloads, and from adding to the user's menus.
    export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine reads names and arguments by the locale.
    export LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
    # If the first test started Wine's services, they would hold its output open.
    wineserver --persistent
    wineboot --init >/dev/null 2>&1
}
