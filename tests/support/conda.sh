# Sourced by the run scripts. `conda_packages FOLDER PACKAGE...` installs conda-forge packages there, once.

conda_packages() {
    [[ ! -d $1/conda-meta ]] || return 0
    command -v micromamba >/dev/null || { echo "This needs micromamba, to install from conda-forge: ${*:2}" >&2; exit 1; }
    echo "Installing from conda-forge into $1: ${*:2}" >&2
    micromamba create -y -q -p "$PWD/$1" --override-channels -c conda-forge "${@:2}" >&2
}
