# Bash completion for sandtable. Commands and flags come from the program's own --help, and the build fills in
# the flags' values.
# shellcheck shell=bash

_sandtable_values() {
    case $1 in
    # @VALUES@
    esac
}

# With no reply, bash completes file names.
_sandtable() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 head='' words
    words=$(_sandtable_values "$previous")
    if [[ $words ]]; then
        # In a list such as `forest,hi`, complete the last item.
        [[ $current == *,* ]] && head=${current%,*},
    elif [[ $current == -* ]]; then
        local command=${COMP_WORDS[1]}
        [[ $command == -* ]] && command=
        words=$("$program" ${command:+"$command"} --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
        words=$("$program" --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -P "$head" -W "$words" -- "${current#"$head"}")
}

complete -o default -F _sandtable sandtable
