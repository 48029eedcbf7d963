# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each needs, and a function that installs them.

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build pkg-config libcli11-dev libfmt-dev nlohmann-json3-dev libgmp-dev
                libhwy-dev libpng-dev libutfcpp-dev nettle-dev)
test_packages=(libgtest-dev pybind11-dev python3-dev python3-pytest python3-pytest-xdist cadical librsvg2-bin time)
sanitizer_packages=(clang-16 libclang-rt-16-dev lld-16)
install_packages=(dpkg-dev file git groff-base)
lint_packages=(clang-22 clang-format-16 clang-tidy-22 mypy shellcheck)
browser_packages=(chromium-headless-shell firefox-esr)
proof_packages=(coq libcoq-mathcomp-algebra libcoq-mathcomp-algebra-tactics libcoq-mathcomp-zify)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)} # How many compilers, tests or proofs a script runs at a time.

# Installs whichever of the named packages are missing, and says so. Everything goes to standard error.
need() {
  if ! command -v apt-get >/dev/null; then
    explain_other_systems "$@" >&2
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with apt-get: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq </dev/null >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    </dev/null >&2
}

explain_other_systems() {
  cat <<TEXT
This system has no apt-get, so nothing was installed. Needed, by their Debian names: $*
  Fedora: dnf install gcc-c++ cmake ninja-build pkgconf cli11-devel fmt-devel json-devel gmp-devel highway-devel libpng-devel utf8cpp-devel nettle-devel
  Arch:   pacman -S gcc cmake ninja pkgconf cli11 fmt nlohmann-json gmp highway libpng utf8cpp nettle
  Tests also need GoogleTest, pybind11, Python's headers, pytest with xdist, CaDiCaL and rsvg-convert.
TEXT
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || { echo "$log" >&2; return 1; }
}
