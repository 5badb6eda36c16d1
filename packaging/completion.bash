# shellcheck shell=bash
# Bash completion for dbm24. The program itself says what may follow.

_dbm24() {
    local current=${2-} word offer typed=() offers=()
    # Bash parts --format=json into three words.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || typed+=("$word")
    done
    mapfile -t offers < <("${1/#\~\//$HOME/}" --complete "${typed[@]}" "$current" 2>/dev/null)
    COMPREPLY=()
    for offer in "${offers[@]}"; do
        if [[ -n $offer ]]; then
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
