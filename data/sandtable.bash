# Bash completion for sandtable. Commands and flags come from the program's own --help.
# shellcheck shell=bash

_sandtable_values() {
    case $1 in
    --terrain) echo clear forest hills forested-hills swamp mountains arid dune-sea ;;
    --method) echo chainmail none dba old-world squares tournament kings-of-war one-page-rules ;;
    --seed) echo random ;;
    --paper) echo letter legal tabloid {a,b}{0..6} arch-{a,b,c,d,e,e1} ansi-{c,d,e} ;;
    --theme) echo colour ink-saver ;;
    --only) echo setup layout chart cards stencils markers ;;
    --set) echo kit base replacements desert needed deck ;;
    --size) echo 3x5in poker bridge tarot ;;
    --backs) echo none duplex fold once ;;
    --grid) echo none 1in hex:4in hex-columns:4in ;;
    --thickness) echo 3mm 5mm 10mm ;;
    --figures) echo 6mm 10mm 15mm 20mm 28mm ;;
    --pieces) echo all A B C D E F G H ;;
    --keep) echo all none ;;
    --creature) echo small man ogre giant huge all ;;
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
