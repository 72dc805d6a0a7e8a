# A part of ./dev: builds the element and the page into build/web/.

web_tools=$root/scripts/web

# Debian 12's Emscripten is too old for C++20's ranges, and its Node for TypeScript. Unless there is an Emscripten on the
# path, conda-forge's is installed, which brings a Node.
use_emscripten() {
    command -v em-config >/dev/null && return
    if [[ ! -x $root/build/emscripten/bin/em++ ]]; then
        command -v micromamba >/dev/null || { echo "dev: put Emscripten 4 on the path, or micromamba to install it" >&2; exit 1; }
        micromamba create --yes --quiet --prefix "$root/build/emscripten" --channel conda-forge emscripten=4.0.9 'nodejs>=24'
    fi
    PATH=$root/build/emscripten/bin:$PATH
}

use_web_tools() {
    use_emscripten
    [[ $web_tools/node_modules/.package-lock.json -nt $web_tools/package-lock.json ]] || (cd "$web_tools" && npm ci --silent)
    PATH=$web_tools/node_modules/.bin:$PATH
}

# Debian has no driver for its Firefox, so unless there is one on the path, conda-forge's is installed.
install_browsers() {
    install_packages chromium firefox-esr webkit2gtk-driver xvfb iproute2 util-linux
    command -v geckodriver >/dev/null || [[ -x $root/build/geckodriver/bin/geckodriver ]] ||
        micromamba create --yes --quiet --prefix "$root/build/geckodriver" --channel conda-forge geckodriver
}

format_web() ( # --check or --write
    use_web_tools
    cd "$root"
    prettier --config "$web_tools/.prettierrc" --log-level warn "$1" '{lib,demos,tests}/web/**/*.{ts,css,html}' 'scripts/**/*.{ts,js}'
)

configure_wasm() {
    install_packages cmake ninja-build ccache dpkg-dev zopfli
    use_emscripten
    build_dependencies wasm catch2 nlohmann-json3
    configure wasm build/platforms/wasm
}

build_web() (
    configure_wasm
    use_web_tools
    cd "$root"
    local modules=build/platforms/wasm/bin out=build/web package=build/platforms/wasm/package
    cmake --build build/platforms/wasm --target sandglyph_element sandglyph_page
    # The link cannot run Binaryen's optimiser, as cmake/toolchains/wasm.cmake explains.
    [[ $modules/sandglyph_element.wasm.gz -nt $modules/sandglyph_element.wasm ]] || {
        "$(em-config BINARYEN_ROOT)/bin/wasm-opt" -Os $modules/sandglyph_element.wasm -o $modules/small.wasm \
            --enable-{simd,exception-handling,bulk-memory,sign-ext,nontrapping-float-to-int,mutable-globals,reference-types}
        zopfli -c $modules/small.wasm >$modules/sandglyph_element.wasm.gz
    }

    rm -rf $out $package
    # OBS 30 has Chromium 103.
    bundle() {
        NODE_PATH=$modules esbuild --bundle --minify --format=esm --target=es2022,chrome103 --log-level=warning \
            --outdir=$out --tsconfig="$web_tools/tsconfig.json" "$@"
    }
    bundle lib/web/src/sandglyph.ts --loader:.gz=binary
    # The encoders and the code for ZIP files are split off, and fetched only when they are needed.
    bundle page=demos/web/src/main.ts worker=demos/web/src/worker.ts --splitting
    cp demos/web/{index.html,style.css} fonts/InterDisplay-Variable.ttf $out
    cp demos/player/desktop/sandglyph.svg $out/icon.svg
    cp $modules/sandglyph_page.wasm $out/page.wasm

    mkdir $out/licences
    cp LICENSE $out/licences/sandglyph.txt
    cp fonts/OFL.txt $out/licences/inter.txt
    cp "$web_tools/node_modules/mediabunny/LICENSE" $out/licences/mediabunny.txt
    cp "$web_tools/node_modules/@mediabunny/aac-encoder/LICENSE" $out/licences/mediabunny-aac-encoder.txt
    cp demos/web/ffmpeg-notice.txt $out/licences/ffmpeg.txt
    cp "$web_tools/node_modules/fflate/LICENSE" $out/licences/fflate.txt
    cp build/sources/nlohmann-json3/LICENSE.MIT $out/licences/nlohmann-json.txt
    cp "$(em-config EMSCRIPTEN_ROOT)/LICENSE" $out/licences/emscripten.txt

    cp -r lib/web/package $package
    tsc --project "$web_tools/tsconfig.types.json" --outDir $package/types
    mv $package/types/sandglyph.d.ts $package
    rm -r $package/types
    cp $out/sandglyph.js LICENSE $package
    cp $out/licences/emscripten.txt $package/LICENSE-emscripten
    (cd $package && npm pack --silent --pack-destination "$root/$out" >/dev/null)
)

lint_web() (
    # The clang-tidy that reads the rest is too old for Emscripten's headers.
    install_packages clang-tidy-19
    configure_wasm
    use_web_tools
    cd "$root"
    format_web --check
    tsc --project "$web_tools"
    eslint --config "$web_tools/eslint.config.js" --max-warnings 0 {lib,demos,tests}/web scripts/*.ts
    local wasm=$root/build/platforms/wasm sysroot
    sysroot=$(em-config CACHE)/sysroot
    mkdir -p "$wasm/UnifiedSource"
    printf '#include "%s"\n' "$root"/lib/{web/bindings,text/src/browser}/*.cpp >"$wasm/UnifiedSource/web.cpp"
    clang-tidy-19 --quiet --header-filter='/lib/(web|text/src/browser)/' "$wasm/UnifiedSource/web.cpp" -- \
        -std=c++20 --target=wasm32-unknown-emscripten -msimd128 \
        --sysroot="$sysroot" -idirafter "$sysroot/include/compat" -isystem "$wasm/dependencies/include" \
        -I"$root"/lib/{{core,text,json,app}/include,core/{shared,src},text/src,text/src/browser}
)
