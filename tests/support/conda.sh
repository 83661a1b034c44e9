# Sourced after packages.sh. `conda_packages FOLDER PACKAGE...` installs conda-forge packages there, once.

conda_packages() {
    local log
    [[ ! -d $1/conda-meta ]] || return 0
    command -v micromamba >/dev/null || { echo "This needs micromamba, to install from conda-forge: ${*:2}" >&2; exit 1; }
    need ca-certificates
    echo "Installing from conda-forge into $1: ${*:2}" >&2
    if ! log=$(micromamba create -y -p "$PWD/$1" --override-channels -c conda-forge "${@:2}" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}
