# shellcheck shell=bash
# Installs the system packages that ./dev needs, and calls neither apt nor sudo when none is missing.

build_packages=(
    g++ cmake ninja-build pkg-config ccache mold python3 tzdata fonts-dejavu-core
    qt6-base-dev qt6-qpa-plugins qt6-svg-dev qt6-charts-dev libqt6sql6-sqlite libqscintilla2-qt6-dev qtkeychain-qt6-dev
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    libfmt-dev libfast-float-dev libexpected-dev nlohmann-json3-dev libyaml-cpp-dev libcli11-dev cppzmq-dev
    libcpp-httplib-dev librapidcheck-dev libbenchmark-dev libvalijson-dev parallel
)
msys2_packages=(
    gcc cmake ninja pkgconf ccache python
    qt6-base qt6-svg qt6-charts qt6-tools qt6-translations qscintilla-qt6 qtkeychain-qt6
    fmt fast_float tl-expected nlohmann-json yaml-cpp cli11 cppzmq cpp-httplib benchmark
)
os_release=/etc/os-release
package_lists_are_fresh=false

say() {
    echo "dev: $*" >&2
}

die() {
    say "$@"
    exit 1
}

on_windows() {
    [[ -n ${MSYSTEM:-} ]]
}

# Takes the names without their common prefix.
install_msys2_packages() {
    [[ $MSYSTEM == UCRT64 ]] || die "This is MSYS2's $MSYSTEM shell. Open the one called MSYS2 UCRT64."
    local missing
    mapfile -t missing < <(pacman --deptest git "${@/#/mingw-w64-ucrt-x86_64-}")
    ((${#missing[@]} > 0)) || return 0
    say "Installing ${missing[*]}"
    pacman --sync --needed --noconfirm "${missing[@]}" >&2 ||
        die "Could not install: ${missing[*]}. Update MSYS2 with pacman -Syu, and try again."
}

os_field() {
    [[ ! -r $os_release ]] || sed -n "s/^$1=//p" "$os_release" | tr -d "\"'"
}

require_supported_system() {
    local id version supported=true
    id=$(os_field ID)
    version=$(os_field VERSION_ID)
    # Debian's testing and unstable have no version, and derived systems count in their own way.
    case $id in
    debian) [[ -z $version || ${version%%.*} -ge 12 ]] || supported=false ;;
    ubuntu) [[ ${version%%.*} -ge 24 ]] || supported=false ;;
    *) [[ $(os_field ID_LIKE) =~ debian|ubuntu ]] || supported=false ;;
    esac
    $supported || die "Set-up needs Debian 12, Ubuntu 24.04 or later, and this is ${id:-another system} $version." \
        "Install g++ 12, Qt 6.4 or later, and your system's equivalents of: ${build_packages[*]}." \
        "Then build with: cmake --preset release && cmake --build --preset release"
}

install_packages() {
    (($# > 0)) || return 0
    require_supported_system
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if [[ $(id -u) != 0 ]]; then
        command -v sudo >/dev/null || die "Packages are missing and there is no sudo. As root, run: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing $*"
    if ! $package_lists_are_fresh; then
        # One unreachable third-party source fails the update, yet the install may well succeed.
        "${apt[@]}" update >&2 || say "The package lists could not all be updated; trying with those at hand."
        package_lists_are_fresh=true
    fi
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 ||
        die "Could not install: $*. Check the network and your right to use sudo. On Ubuntu, the universe" \
            "repository must be on. LLVM 22, which only lint and format need, is also at apt.llvm.org."
}

install_missing_packages() {
    command -v dpkg-query >/dev/null || require_supported_system
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    install_packages "${missing[@]}"
}

install_build_packages() {
    if on_windows; then
        install_msys2_packages "${msys2_packages[@]}"
        return
    fi
    install_missing_packages "${build_packages[@]}"

    # Some releases keep these in the packages above, and others in packages of their own.
    local missing=()
    dpkg-query --search '*/Qt6OpenGLConfig.cmake' &>/dev/null || missing+=(libqt6opengl6-dev)
    dpkg-query --search '*/qt6/plugins/iconengines/libqsvgicon.so' &>/dev/null || missing+=(qt6-svg-plugins)
    install_packages "${missing[@]}"
}

# Each tool comes in a package of its own name.
install_tools() {
    local tool missing=()
    for tool in "$@"; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    install_packages "${missing[@]}"
}
