# shellcheck shell=bash
# Completion for pourslide and pourslide-cli. Commands, options and problems come from the program's --help.

_pourslide() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command=() choices=
    COMPREPLY=()
    # What follows -- belongs to the program under test.
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]] && return
    if [[ $program == *-cli ]] && ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
    fi
    local help
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    case $previous in
    --problem) choices=$(sed -n 's/^  --problem ID *One of \([^.]*\).*/\1/p' <<<"$help" | tr -d ,) ;;
    --view) choices="solution search game" ;;
    --goal) choices="first last snail" ;;
    --notation) choices="ablr blank tile numbers" ;;
    --method) choices="search rows" ;;
    --size) choices="3x3 4x4 5x5" ;;
    --cost) choices="steps water" ;;
    --encoding) choices="UTF-8 UTF-16LE UTF-16BE GB18030 Big5 Shift_JIS EUC-KR windows-1251 windows-1252" ;;
    --algorithm) choices="bfs dfs iddfs ucs greedy astar idastar bidirectional" ;;
    --heuristic) choices="none misplaced euclidean manhattan conflict h" ;;
    --course) choices="aima cs188 edx" ;;
    --seen) choices="none path expanded generated" ;;
    --ties) choices="h oldest newest name" ;;
    --goal-test) choices="taken generated" ;;
    --picture) choices="tree outline gh lattice chart depths heuristic" ;;
    --grain) choices="move state layer" ;;
    --layout) choices="handout slides diagram table worksheet" ;;
    --protocol) choices="testlib kattis" ;;
    --lang) choices="en zh_CN" ;;
    --theme) choices="light dark" ;;
    tables) choices="build status remove" ;;
    esac
    if [[ $word == -* ]]; then
        choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
        choices=$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _pourslide pourslide pourslide-cli
