# shellcheck shell=bash disable=SC2154
# The commands of packaging/dev that build for Windows.

windows_qt=$root/build-windows-qt
# Matches the paths of the sources that only Windows compiles.
windows_only='(_windows|^tests\/windows\/.*)\.cpp$'

windows_compile() {
    need "${mingw_packages[@]}" "${windows_packages[@]}"
    "$root/packaging/windows/build-qt" "$windows_qt"
    configure windows
    cmake --build "$root/build-windows" --parallel "$jobs" ${1:+--target "$@"}
}

windows_zip() {
    windows_compile pourslide pourslide-cli
    cd "$root/build-windows" || exit
    cpack
}

# The tests of students' programs need a compiler and a Python for Windows in WINEPATH or in build-windows/wine.
windows_test() {
    need "${wine_packages[@]}"
    windows_compile
    local fonts=$root/build-windows/test-fonts runtime
    mkdir -p "$fonts"
    cp -u /usr/share/fonts/{opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf,truetype/dejavu/DejaVuSansMono.ttf} \
        /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc "$fonts"
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine passes on Qt's variables only under these names.
    export WINEQT_QPA_PLATFORM=${WINEQT_QPA_PLATFORM:-offscreen} WINEQT_QPA_FONTDIR=Z:$fonts WINEQT_FORCE_STDERR_LOGGING=1
    export WINEPATH="Z:$windows_qt/windows/bin;Z:$runtime;Z:/usr/x86_64-w64-mingw32/lib${WINEPATH:+;$WINEPATH}"
    export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d' # No prompts, and nothing on the desktop.
    [[ ${POURSLIDE_CORPUS:-} == /* ]] && export POURSLIDE_CORPUS=Z:$POURSLIDE_CORPUS
    cd "$root" || exit
    # One server outlasts all the tests. Else ctest would wait for that which the first of them starts.
    # With random addresses, Wine now and then fails to start a process.
    # shellcheck disable=SC2016
    xvfb-run -a setarch -R bash -c 'mkdir -p "$WINEPREFIX"; wineserver -p; trap "wineserver -k" EXIT
        wine wineboot >/dev/null 2>&1; wine winecfg -v win10 >/dev/null 2>&1
        ctest --preset windows "$@"' - --parallel "$jobs" "$@"
}

# The flags with which the headers of this computer's Qt stand in for those of Windows.
borrowed_qt_flags() {
    local qt
    qt=$(qtpaths6 --query QT_INSTALL_HEADERS)
    printf '%s\n' -std=c++20 "-I$root" -isystem "$qt" -isystem "$qt/QtCore" -isystem "$qt/QtTest" \
        -DNOMINMAX -DWIN32_LEAN_AND_MEAN -D_WIN32_WINNT=0x0A00 -DUNICODE
}

# Takes the files on standard input.
tidy_for_windows() {
    local flags library test
    mapfile -t flags < <(borrowed_qt_flags)
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
    flags+=(--target=x86_64-w64-mingw32 -nostdinc++ -isystem "$library" -isystem "$library/x86_64-w64-mingw32")
    flags+=(-isystem build-lint/windows '-DPOURSLIDE_BIN=""')
    mkdir -p build-lint/windows
    for test in tests/windows/*_test.cpp; do
        "$(qtpaths6 --query QT_HOST_LIBEXECS)/moc" -i "$test" -o "build-lint/windows/$(basename "$test" .cpp).moc"
    done
    xargs -P "$jobs" -I {} "$1" --quiet {} -- "${flags[@]}" 2> >(grep -v 'warnings\? generated' >&2)
}

windows_check() {
    need "${build_packages[@]}" "${mingw_packages[@]}"
    cd "$root" || exit
    configure windows-engines
    cmake --build build-windows-engines --parallel "$jobs"
    local flags
    mapfile -t flags < <(borrowed_qt_flags)
    x86_64-w64-mingw32-g++-posix -fsyntax-only -Wall -Wextra -Wshadow -Werror "${flags[@]}" core/platform/*_windows.cpp
    echo "The engines and the system calls compile for Windows."
}
