# Bash completion for ballast. It asks the program, so it knows every option.
# shellcheck shell=bash

_ballast() {
    local program=$1 word=$2 previous=$3 command=() words
    local commands
    commands=$("$program" --help | sed -n '/^Commands:/,$s/^  \([a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi

    if [[ $previous == : && ${COMP_WORDS[COMP_CWORD - 2]} == toy ]] || [[ $previous == toy && $word == "" ]]; then
        words=$("$program" methods | sed -n 's/^toy:\([a-z-]*\).*/\1/p')
    elif [[ $previous == --method ]]; then
        words=$("$program" methods | sed -n 's/^\([a-z-]*\): .*/\1/p')
    elif [[ $previous == --metric ]]; then
        words=$("$program" methods | sed -n 's/^--metric \([a-z]*\):.*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$program" "${command[@]}" --help | sed -n 's/^  \(-.,\)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous == --* ]]; then
        words=$("$program" "${command[@]}" --help |
            sed -n "s/^  $previous \([a-z-]*|[a-z|-]*\).*/\1/p" | tr '|' ' ')
    elif ((COMP_CWORD == 1)); then
        words=$commands
    elif [[ $previous == reproduce ]]; then
        words="otos metric"
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}

complete -o default -F _ballast ballast
