# Bash completion for ballast. It asks the program, so it knows every option.
# shellcheck shell=bash

# The help, with each option on one line.
_ballast_help() {
    "$@" --help | sed -z 's/\n    */ /g'
}

# The ids under one heading of `ballast methods`.
_ballast_ids() {
    "$1" methods | sed -n "/for ${2}ID:/,/^$/s/^  \([a-z-]*\) .*/\1/p"
}

# The values of an option, from the help of the command that follows it.
_ballast_values() {
    local program=$1 option=$2
    case $option in
    --method | --metric | --classifier) _ballast_ids "$program" "$option " ;;
    --hide | --show) _ballast_help "$program" | sed -n 's/.*Layers to hide: //p' | tr -d , ;;
    *) _ballast_help "$program" "${@:3}" | sed -n -e "s/^  $option NAME .*One of: //p" \
        -e "s/^  $option \([a-z0-9-]*|[a-z0-9_|-]*\).*/\1/p" | tr '|,' '  ' ;;
    esac
}

_ballast() {
    local program=$1 word=$2 previous=$3 command=() commands words files=
    commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    # Bash makes words of their own of the = in --method=otos and the : in toy:paper.
    if [[ $previous == [=:] ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if [[ $previous == toy ]]; then
        words=$(_ballast_ids "$program" toy:)
    elif [[ $word == -* ]]; then
        words=$("$program" "${command[@]}" --help | sed -n 's/^  \(-.,\)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous == -* ]]; then
        words=$(_ballast_values "$program" "$previous" "${command[@]}")
    elif [[ $previous == help ]]; then
        words=$commands
    elif [[ $previous == methods ]]; then
        words=$(_ballast_ids "$program" '.*')
    elif [[ $previous == reproduce ]]; then
        words="otos metric"
    else
        words=toy: files=yes
        ((COMP_CWORD > 1)) || words+=" $commands"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ $files && ${#COMPREPLY[@]} -gt 0 ]]; then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        [[ ${COMPREPLY[*]} != toy: ]] || compopt -o nospace +o filenames
    fi
}

complete -o default -F _ballast ballast
