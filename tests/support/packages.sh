# Sourced by the run scripts. `need PACKAGE...` installs the Debian packages that are missing, saying so
# first, and shows apt's output only if it fails; on a system without apt it names them and goes on.

need() {
    local package log missing=() as_root=()
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "That takes root: install them, then run this again." >&2; exit 1; }
        as_root=(sudo)
    fi
    # Suites may run side by side, and apt may not.
    if ! log=$(exec 9</var/lib/dpkg && flock 9 && "${as_root[@]}" apt-get update -qq 2>&1 && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}

need_to_build() {
    need g++ cmake make libboost-dev libcli11-dev libcsv-dev libicu-dev "$@"
}

cores=$(getconf _NPROCESSORS_ONLN)
