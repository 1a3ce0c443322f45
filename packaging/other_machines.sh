# shellcheck shell=bash disable=SC2154
# The commands of packaging/dev that try the project on another processor and with another standard library.

# Unpacks Debian's ARM64 packages into a folder of the project. Nothing of that architecture is installed.
unpack_arm_libraries() {
    local folder=$root/build-arm64-root mirror release
    [[ -d $folder ]] && return
    # shellcheck disable=SC2016
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    rm -rf "$folder.part"
    mmdebstrap --variant=extract --architectures=arm64 --include="$(IFS=, && echo "${arm_libraries[*]}")" \
        "$release" "$folder.part" "$mirror"
    # A link to an absolute path would lead out of the folder.
    local link
    find "$folder.part" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$folder.part$(readlink "$link")" "$link"
    done
    mv "$folder.part" "$folder"
}

arm_test() {
    need "${build_packages[@]}" "${arm_packages[@]}"
    unpack_arm_libraries
    cd "$root" || exit
    configure arm64
    cmake --build build-arm64 --parallel "$jobs" --target core_tests thread_tests
    ctest --preset arm64 --parallel "$jobs" "$@"
}

# Debian's Qt and muparser are built for libstdc++, so with libc++ the programs are compiled but not linked.
clang_check() {
    need "${build_packages[@]}" "${libcxx_packages[@]}"
    cd "$root" || exit
    configure libcxx
    local objects
    mapfile -t objects < <(ninja -C build-libcxx -t targets all | sed -nE 's/^((core|ui|app)\/.*\.o): .*/\1/p')
    ninja -C build-libcxx -j "$jobs" pourslide-train "${objects[@]}"
    echo "The project compiles with Clang and libc++."
}
