# bash completion for grapnel

_grapnel() {
    local word=${COMP_WORDS[COMP_CWORD]} words command=${COMP_WORDS[1]}
    local physics='--physics --set'
    local terminal='--controls --mouse --colours --zoom --glyphs --effects --bandwidth --layout'
    terminal+=' --lag --sound --volume --music --gamepad --kitty --win32 --x11'
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --physics) words='triangle trapezium sky stepped arc timed scratch classic modern acrobat' ;;
    --controls) words='flow step latch' ;;
    --layout) words='azerty dvorak qwerty' ;;
    --mouse) words='rope steer off' ;;
    --colours | --colors) words='auto 24bit 256 16 none' ;;
    --race) words='all campaign packs generated workshop' ;;
    --workshop) words='off approved open' ;;
    --export) words='map json c js lua' ;;
    --lag) words='auto off' ;;
    --zoom) words='auto 1 2 3' ;;
    --difficulty) words='1 2 3 4 5' ;;
    --glyphs) words='ascii unicode' ;;
    --effects | --sound | --music | --gamepad | --kitty | --win32 | --x11) words='on off' ;;
    --input | --partner | --record | --ghost | --cast | --wav | --dir | --sshd | --pack | backup) return ;;
    --set | --bandwidth | --volume | --date | --seed | --fit | --ticks | --screen | --seconds) return ;;
    --port | --listen | --user | --players | --idle | --round) return ;;
    *)
        if [[ $word == -* ]]; then
            case $command in
            levels | check | install) ;;
            daily) words="$terminal --date --print" ;;
            duo) words="$physics $terminal --record --watch" ;;
            challenge) words="$terminal --verify" ;;
            generate) words='--seed --difficulty' ;;
            lab) words="$physics $terminal --print --fit --export" ;;
            replay) words="$terminal --verify --trace --cast --wav --code --screen --record" ;;
            edit | keys) words=$terminal ;;
            sim) words="$physics --input --partner --ticks --screen --through-deaths --record --ansi --colours --zoom --glyphs --effects" ;;
            rate) words=$physics ;;
            solve) words="$physics --human --all-gems --together --seconds" ;;
            host) words='--dir --port --listen --user --sshd --players --idle --pack --round --race --workshop' ;;
            admin) words=--dir ;;
            *) words="$physics $terminal --record --ghost --watch --version" ;;
            esac
            words+=' --help'
        elif [[ $command == admin && $COMP_CWORD != 1 ]]; then
            words='who players kick ban unban bans rename remove merge block unblock blocks strike allow runs run levels reports map approve hide say reload close backup'
        elif [[ $command == duo && $COMP_CWORD != 1 ]]; then
            words=$("$1" levels duo 2>/dev/null | cut -d' ' -f1)
        elif [[ $command == levels && $COMP_CWORD != 1 ]]; then
            words=duo
            compopt -o plusdirs
        elif [[ ! $command =~ ^(replay|install|daily|challenge|generate|lab|keys|host)$ || $COMP_CWORD == 1 ]]; then
            words=$("$1" levels 2>/dev/null | cut -d' ' -f1)
            ((COMP_CWORD > 1)) || words+=' play duo daily challenge levels install lab replay edit check sim solve rate generate keys host admin'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _grapnel grapnel
