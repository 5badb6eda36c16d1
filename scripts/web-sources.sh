# shellcheck shell=bash
# What results/calculator.html is made from. Sourced, in the project's folder, by the scripts that
# build the page and check it.

# The files that the engine reads as it runs, which are put inside it.
engine_data=(configs plots/templates web/check web/dom.js web/replay)

# Prints the files in those places, NUL-separated, but for editors' leavings.
files_in() {
    find "$@" -type f ! -name '.*' ! -name '*~' ! -name tsconfig.json -print0 | LC_ALL=C sort -zu
}

# fingerprint PLACE...: of the files' names and contents, so that no path, date or compiler counts.
fingerprint() {
    files_in "$@" | xargs -0 sha256sum | sha256sum | cut -c 1-16
}

project_version() {
    sed -n 's/^project(dbm24 VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

# The page's last line, by which a copy is known to be up to date.
page_stamp() {
    printf '<!-- dbm24 %s, from sources %s -->\n' "$(project_version)" \
        "$(fingerprint sim analysis cli/arguments.[ch] cli/help.h web/engine web/calculator \
            scripts/build-web.sh "${engine_data[@]}")"
}
