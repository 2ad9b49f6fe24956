# bash completion for forkwalk
# shellcheck shell=bash

# Not mapfile, which Apple's bash 3.2 lacks.
_forkwalk_offer() {
    local word
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "$@")
}

_forkwalk() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} problem='' choices='' i
    local limits='--seed --runs --jobs --time-limit --memory-limit --stack-limit --no-sandbox'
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
                _forkwalk_offer -c -- "$current"
            fi
            return 0
            ;;
        esac
    done

    # With no choices, bash completes file names.
    case $previous in
    --input | --output | --suite) return 0 ;;
    --case | --cases | --hunter | --size | --seed | --runs | --jobs | --budget | --points | --*-limit) ;;
    --format)
        choices='text json'
        [[ $command != explain ]] || choices+=' dot svg html'
        [[ $command != grade ]] || choices+=' csv'
        ;;
    --traps) choices='none few random max' ;;
    --labels) choices='shuffled ordered' ;;
    --shape)
        choices='random balanced deep left right vine broom decoy'
        choices+=' comb-left comb-right wide-first wide-early wide-late wide-last'
        if [[ $problem != stroll ]]; then
            choices+=' deep-free deep-blocked deep-mixed deep-trap largest rivals-small rivals-large deep-ambush'
            choices+=' comb-trap deepest-trap deepest-blocked deep-rival'
        fi
        ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices='statement solve explain validate gen stress fix grade --help --version'
        elif [[ -z $problem && $current != -* ]]; then
            choices='revenge stroll'
        elif [[ $current == -* || $command == gen ]]; then
            case $command in
            explain) choices='--case --hunter --trace --format --full --question' ;;
            gen) choices='--shape --size --cases --seed --traps --labels --suite' ;;
            stress) choices="$limits --input --output --format --verbose --hints --" ;;
            fix) choices="$limits --budget --format --verbose" ;;
            grade) choices="$limits --input --output --points --format --fix" ;;
            esac
            choices+=' --help'
        else
            return 0
        fi
        ;;
    esac
    compopt +o default 2>/dev/null || true
    _forkwalk_offer -W "$choices" -- "$current"
}

complete -o default -F _forkwalk forkwalk
