# bash completion for forkwalk
# shellcheck shell=bash

_forkwalk() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} problem='' choices='' i
    COMPREPLY=()

    # Bash makes the = of --flag=value a word of its own.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    for ((i = 2; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        revenge | stroll) problem=${problem:-${COMP_WORDS[i]}} ;;
        --)
            if ((i + 1 == COMP_CWORD)) && [[ $command == stress && $current != */* ]]; then
                mapfile -t COMPREPLY < <(compgen -c -- "$current")
            fi
            return 0
            ;;
        esac
    done

    # With no choices, bash completes file names.
    case $previous in
    --input | --output) return 0 ;;
    --case | --cases | --hunter | --size | --seed | --runs | --time-limit | --memory-limit) ;;
    --format) choices='text json dot svg' ;;
    --traps) choices='none few random max' ;;
    --labels) choices='shuffled ordered' ;;
    --shape)
        choices='random balanced deep left right vine broom decoy'
        [[ $problem == stroll ]] ||
            choices+=' deep-free deep-blocked deep-mixed deep-trap largest rivals-small rivals-large'
        ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices='solve explain validate gen stress --help --version'
        elif [[ -z $problem && $current != -* ]]; then
            choices='revenge stroll'
        elif [[ $current == -* || $command == gen || $command == stress ]]; then
            case $command in
            explain) choices='--case --hunter --format --full' ;;
            gen) choices='--shape --size --cases --seed --traps --labels' ;;
            stress) choices='--input --output --seed --runs --time-limit --memory-limit --' ;;
            esac
            choices+=' --help'
        else
            return 0
        fi
        ;;
    esac
    compopt +o default 2>/dev/null || true
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -o default -F _forkwalk forkwalk
