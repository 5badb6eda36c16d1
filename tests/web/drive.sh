#!/usr/bin/env bash
# Opens the calculator from disk in a headless browser, works it with a script, and prints the
# script's report as JSON. The page is results/calculator.html, or else $DBM24_CALCULATOR.
#
# Usage: drive.sh chromium|firefox SCRIPT [GIVEN_JSON_FILE [WIDTH,HEIGHT [ADDRESS_ENDING]]]
set -euo pipefail

here=$(dirname -- "$(realpath -- "${BASH_SOURCE[0]}")")
browser=$1 script=$2 given=${3:-/dev/null} size=${4:-1280,800} ending=${5-}
page=${DBM24_CALCULATOR:-$here/../../results/calculator.html}
most_silent_seconds=600

scratch=$(mktemp -d)
group=
# shellcheck disable=SC2317 # the trap calls it
finish() {
    [[ -z $group ]] || kill -KILL -- "-$group" 2>/dev/null || true
    rm -rf -- "$scratch" 2>/dev/null || { sleep 1 && rm -rf -- "$scratch"; } # it may still be writing
}
trap finish EXIT

# The scripts go in a block, so that their names cannot clash with the page's.
{
    sed '/<\/head>/,$d' "$page"
    printf '<script>"use strict"; { const givenInBase64 = "%s";\n' "$(base64 --wrap 0 "$given")"
    cat -- "$here/../support/browser.js" "$here/drive.js" "$here/player.js" "$script"
    echo '}</script>'
    sed -n '/<\/head>/,$p' "$page"
} >"$scratch/calculator.html"

# Neither browser can look up a host, so the page is also shown to need no network.
mkdir "$scratch/profile"
if [[ $browser == firefox ]]; then
    printf 'user_pref("%s", %s);\n' browser.dom.window.dump.enabled true network.dns.disabled true \
        network.captive-portal-service.enabled false network.connectivity-service.enabled false \
        datareporting.policy.dataSubmissionEnabled false browser.newtabpage.enabled false \
        dom.ipc.processPrelaunch.enabled false browser.preonboarding.enabled false \
        >"$scratch/profile/user.js"
    command=(env MOZ_HEADLESS_WIDTH="${size%,*}" MOZ_HEADLESS_HEIGHT="${size#*,}" firefox-esr --headless
        --no-remote --profile "$scratch/profile" --width "${size%,*}" --height "${size#*,}")
else
    # Its sandbox cannot start as root or in a container, and the page is the project's own.
    command=(chromium --headless --no-sandbox --disable-gpu --no-first-run --disable-extensions
        --disable-background-networking --disable-component-update --disable-sync
        --host-resolver-rules='MAP * ~NOTFOUND' --enable-logging=stderr --remote-debugging-pipe
        --user-data-dir="$scratch/profile" --window-size="$size")
fi

# Chromium stays open for as long as its debugging pipe does. Nothing is sent through that.
# The browser ends with this script, even if that is killed.
mkfifo "$scratch/said" "$scratch/held"
HOME=$scratch TMPDIR=$scratch setpriv --pdeathsig KILL setsid "${command[@]}" \
    "file://$scratch/calculator.html$ending" \
    >"$scratch/said" 2>&1 </dev/null 3<>"$scratch/held" 4>/dev/null &
group=$!
disown

report=
while IFS= read -r -t "$most_silent_seconds" line; do
    if [[ $line =~ dbm24-report:([A-Za-z0-9+/=]*): ]]; then
        if [[ -z ${BASH_REMATCH[1]} ]]; then
            base64 --decode <<<"$report"
            exit
        fi
        report+=${BASH_REMATCH[1]}
    else
        printf '%s\n' "$line" >>"$scratch/log"
    fi
done <"$scratch/said"
echo "$browser sent no report. It said:" >&2
tail -n 20 "$scratch/log" >&2
exit 1
