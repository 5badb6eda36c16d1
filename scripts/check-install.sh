#!/usr/bin/env bash
# Follows docs/installing.md in a scratch clone, and holds what it installs to the checkout's build.
set -euo pipefail

root=$(dirname -- "$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")")
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
install_missing git:git clang:clang libomp-dev libc6-dev-arm64-cross dpkg-dev file:file gnuplot-nox:gnuplot
"$root/run" build

scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
cd -- "$scratch"

fail() {
    say "check-install: $*"
    exit 1
}

# Every kind of shipped file is read, and every engine played.
use() {
    local dbm24=$1 out=$2
    mkdir -- "$out"
    (
        cd -- "$out"
        "$dbm24" report pikes --quick --format json >report.json
        "$dbm24" rules --format json >rules.json
        "$dbm24" fight Kn Bw:2 --gap 400 --format json >fight.json
        "$dbm24" table english scots --terrain hills --svg map.svg --format json >table.json
        "$dbm24" battle english french --trials 40 --replay battle.html --format json >battle.json
        "$dbm24" rumble --players 4 --trials 4 --format json >rumble.json
    ) 2>"$out.log" || fail "$dbm24 failed: $(<"$out.log")"
}

say "-- Cloning the files as they stand, committed or not"
git init --quiet --bare origin.git
origin=(git --git-dir="$scratch/origin.git" --work-tree="$root")
"${origin[@]}" add --all
"${origin[@]}" -c user.name=check -c user.email=check@invalid commit --quiet --message check
git clone --quiet "file://$scratch/origin.git" "a clone"

say "-- Following docs/installing.md"
# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```sh$/,/^```$/{/^```/!p}' "$root/docs/installing.md" |
    sed 's/^sudo apt install /apt-get --simulate install /' >steps
(cd "a clone" && HOME=$scratch CC=clang CFLAGS=-Werror bash -eu ../steps) >steps.log 2>&1 ||
    fail "a step failed: $(tail -n 30 steps.log)"
mv "a clone"/build/dbm24_*.deb dbm24.deb
rm -rf "a clone" origin.git

depends=$(dpkg-deb --field dbm24.deb Depends)
for need in gnuplot libgsl libglib libyaml; do
    [[ $depends == *"$need"* ]] || fail "the package does not depend on $need: $depends"
done
dpkg-deb --extract dbm24.deb unpacked
mv .local moved
ln -s moved/bin/dbm24 linked

say "-- Using each copy"
use "$root/build/dbm24" expected
[[ -s expected/plots/pikes-tuned.svg ]] || fail "the report has no chart"
for prefix in moved "war games" unpacked/usr; do
    for file in man/man1/dbm24.1 bash-completion/completions/dbm24 doc/dbm24/docs/tutorial.md \
        doc/dbm24/results/calculator.html; do
        compgen -G "$prefix/share/$file*" >/dev/null || fail "$prefix lacks $file"
    done
    [[ -z $(find "$prefix" -name '*.[ha]') ]] || fail "$prefix has headers or libraries"
done
for dbm24 in linked "war games/bin/dbm24" unpacked/usr/bin/dbm24; do
    use "$scratch/$dbm24" got
    diff --recursive --brief expected got || fail "$dbm24 gives other results"
    rm -r got
done

say "-- Compiling the kernels for Arm"
read -ra glib < <(pkg-config --cflags glib-2.0)
clang --target=aarch64-linux-gnu -isystem /usr/aarch64-linux-gnu/include -std=c17 -fopenmp -O2 \
    -Wall -Werror -I "$root" "${glib[@]}" -c "$root"/sim/{dice,line,run/kernel}/*.c
