#!/usr/bin/env bash
# Builds the calculator as results/calculator.html, or as the file named. `./run web` installs what
# this needs. The libraries are compiled once, into the user's cache; the engine into build/web/.
set -euo pipefail

page=$(realpath --canonicalize-missing -- "${1:-$(dirname -- "${BASH_SOURCE[0]}")/../results/calculator.html}")
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/web-sources.sh
source scripts/web-sources.sh

source_packages=(glib2.0 pcre2 libyaml jansson libcsv gsl glpk cmark-gfm)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/dbm24
libraries=$cache/web-$(emcc -dumpversion)-$(fingerprint web/engine/libraries)

# emcc is a Python program, which takes longer to start than its clang takes over most files.
compiler="$(em-config LLVM_ROOT)/clang-$(em-config CLANG_ADD_VERSION) $(emcc --cflags)"
if has ccache; then
    compiler="ccache $compiler"
fi
make=(make --silent --jobs "$(getconf _NPROCESSORS_ONLN)" CC="$compiler")

# Unpacks each source package into the working folder under its own name. apt is given its own list
# of sources, made from the mirrors that are configured, so that the system's is left alone.
fetch_sources() {
    local name version apt=(-qq -o Dir::Etc::SourceList="$PWD/apt/sources.list"
        -o Dir::Etc::SourceParts="$PWD/apt/none" -o Dir::State::Lists="$PWD/apt/lists"
        -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)")
    mkdir -p apt/{none,lists/partial}
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' | grep -F " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" |
        sort -u >apt/sources.list
    apt-get "${apt[@]}" update || true # one unreachable mirror need not stop it
    for name in "${source_packages[@]}"; do
        # The newest version that the mirror has: its index may list one that it lacks.
        for version in $(apt-cache "${apt[@]}" showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -rVu); do
            if [[ ! -d $name ]] && apt-get "${apt[@]}" source --download-only --only-source "$name=$version"; then
                rm -rf unpacking
                dpkg-source --no-check --extract "${name}_${version#*:}.dsc" unpacking >/dev/null
                mv unpacking "$name"
            fi
        done
        if [[ ! -d $name ]]; then
            say "Could not fetch the source package $name. It needs Debian 12, and its mirror."
            return 1
        fi
    done
}

build_libraries() (
    local recipe=$PWD/web/engine/libraries/Makefile
    mkdir -p -- "$libraries/work"
    cd -- "$libraries/work"
    exec 9>../lock
    flock 9 # another checkout may be building them
    [[ ! -f ../libraries.a ]] || return 0
    say "Fetching and compiling the libraries, once, into $libraries"
    fetch_sources
    "${make[@]}" --file "$recipe"
    rm -rf ../include
    mv include notices.txt libraries.a ..
    rm -rf -- "$PWD"
)

# The engine and the files that it reads: a list of their sizes and names, and their bytes as one.
print_engine() {
    printf '<!--\n%s\n-->\n' "$(sed 's/--\+/-/g' "$libraries/notices.txt")"
    echo '<script id="engine-files" type="text/plain">'
    stat --format '%s engine.wasm' build/web/engine.wasm
    files_in "${engine_data[@]}" | xargs -0 stat --dereference --format '%s %n'
    echo '</script><script id="engine-bytes" type="text/plain">'
    files_in "${engine_data[@]}" | xargs -0 cat build/web/engine.wasm | gzip --no-name | base64 --wrap 4000
    echo '</script><script id="engine-worker" type="text/plain">'
    cat build/web/engine.js web/calculator/worker.js
    echo '</script>'
}

# As in the program's own pages, a name in {{braces}} stands for that file; {{engine}} is the above.
print_page() {
    # shellcheck disable=SC2016 # this is Perl
    print_engine | perl -0777 -e '
        sub contents { open my $file, "<", "web/calculator/$_[0]" or die "$_[0]: $!\n"; <$file> }
        print contents("page.html") =~ s/\{\{([\w.\/-]+)\}\}/$1 eq "engine" ? <STDIN> : contents($1)/ger'
    page_stamp
}

[[ -f $libraries/libraries.a ]] || build_libraries >&2
"${make[@]}" --file web/engine/Makefile LIBRARIES="$libraries" VERSION="$(project_version)" >&2
print_page >build/web/calculator.html
size=$(stat --format %s build/web/calculator.html)
if ((size >= 5000000)); then
    say "The page has $size bytes, and must be under 5 MB."
    exit 1
fi
install -D --mode 644 build/web/calculator.html "$page"
say "Wrote $page, of $((size / 1000)) kB."
