# shellcheck shell=bash
# Bash completion for dbm24. The program itself says what may follow.

_dbm24() {
    local current=${2-} word offer before='' typed=() offers=()
    # Bash parts --format=json, Sp:2 and width=40 into three words each, and leaves quotes in.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        word=${word//[\\\'\"]/}
        if [[ $word == = && $before == --* ]]; then
            continue
        elif [[ $before && ($word == [=:] || $before == [=:]) ]]; then
            typed[-1]+=$word
        else
            typed+=("$word")
        fi
        before=$word
    done
    mapfile -t offers < <("${1/#\~\//$HOME/}" --complete "${typed[@]}" "${current//\\/}" 2>/dev/null)
    COMPREPLY=()
    for offer in "${offers[@]}"; do
        if [[ -n $offer ]]; then
            # The brackets of ranges.Art(X) must not reach the shell bare.
            [[ ${COMP_WORDS[COMP_CWORD]} == [\'\"]* ]] || printf -v offer %q "$offer"
            COMPREPLY+=("$offer")
        else
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
            compopt -o filenames 2>/dev/null
        fi
    done
    if [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _dbm24 dbm24
