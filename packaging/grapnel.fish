# fish completion for grapnel

set -l all 'play duo daily challenge levels install lab replay edit check sim solve rate generate keys host admin'

function __grapnel_option -a commands -V all
    set -l condition "__fish_seen_subcommand_from $commands"
    # The word play may be left out.
    string match -q 'play*' $commands; and set condition "$condition; or not __fish_seen_subcommand_from $all"
    complete -c grapnel -n $condition -l $argv[2..]
end

set -l terminal 'play duo daily challenge lab replay edit keys'
complete -c grapnel -n __fish_use_subcommand -a $all
complete -c grapnel -n 'not __fish_seen_subcommand_from duo daily challenge generate levels install lab replay keys host admin' \
    -a '(grapnel levels | string replace -r " .*" "")' -d level
complete -c grapnel -n '__fish_prev_arg_in levels; and not __fish_seen_subcommand_from admin' -a duo
complete -c grapnel -n '__fish_seen_subcommand_from duo' -a '(grapnel levels duo | string replace -r " .*" "")' -d level
complete -c grapnel -l help -d 'Show help'
complete -c grapnel -n __fish_use_subcommand -l version -d 'Show the version'

__grapnel_option 'play duo lab sim solve rate' physics -x -a 'triangle trapezium sky stepped arc timed scratch classic modern acrobat'
__grapnel_option 'play duo lab sim solve rate' set -x -d 'Change a tunable'
__grapnel_option 'play duo sim replay' record -r -d 'Save the run as a replay'
__grapnel_option $terminal controls -x -a 'flow step latch'
__grapnel_option $terminal mouse -x -a 'rope steer off'
__grapnel_option "$terminal sim" colours -x -a 'auto 24bit 256 16 none'
__grapnel_option "$terminal sim" zoom -x -a 'auto 1 2 3'
__grapnel_option "$terminal sim" glyphs -x -a 'ascii unicode'
__grapnel_option "$terminal sim" effects -x -a 'on off'
__grapnel_option $terminal bandwidth -x -d 'Bytes a second at most'
__grapnel_option $terminal lag -x -a 'auto off'
__grapnel_option $terminal sound -x -a 'on off'
__grapnel_option $terminal volume -x -d 'In percent'
__grapnel_option $terminal music -x -d 'In percent, or off'
__grapnel_option $terminal gamepad -x -a 'on off'
__grapnel_option $terminal kitty -x -a 'on off'
__grapnel_option $terminal win32 -x -a 'on off'
__grapnel_option $terminal x11 -x -a 'on off'
__grapnel_option $terminal layout -x -a 'azerty dvorak qwerty'
__grapnel_option play ghost -r -d 'Race a replay'
__grapnel_option 'play duo' watch -d 'Reload the map when it is saved'
__grapnel_option daily date -x -d 'The day, as YYYY-MM-DD'
__grapnel_option daily print -d 'Print the map'
__grapnel_option generate seed -x -d 'Which level to make'
__grapnel_option generate difficulty -x -a '1 2 3 4 5'
__grapnel_option lab print -d 'Write the plots as text'
__grapnel_option lab fit -x -d 'Find a jump with these figures'
__grapnel_option lab export -x -a 'map json c js lua'
__grapnel_option sim input -r -d 'The script to run'
__grapnel_option sim partner -r -d 'The script for the second climber'
__grapnel_option sim ticks -x -d 'How long to run'
__grapnel_option sim ansi -d 'Print the frame in its colours'
__grapnel_option sim through-deaths -d 'Carry on after a death'
__grapnel_option 'sim replay' screen -x -d 'The size of the frame'
__grapnel_option solve human -d 'A route for a person'
__grapnel_option solve all-gems -d 'Collect every gem'
__grapnel_option solve together -d 'Two climbers move at once'
__grapnel_option solve seconds -x -d 'When to give up'
__grapnel_option replay verify -d 'Only check it'
__grapnel_option replay trace -d 'Print its trace'
__grapnel_option replay wav -r -d 'Export its sound'
__grapnel_option replay code -d 'Print a run code'
__grapnel_option challenge verify -d 'Only print its level and time'
__grapnel_option replay cast -r -d 'Export an asciicast'
complete -c grapnel -n '__fish_seen_subcommand_from admin' -a 'who players kick ban unban bans rename remove merge block unblock blocks strike allow runs run levels reports map approve hide say reload close backup'
__grapnel_option 'host admin' dir -r -d 'The folder for the server'
__grapnel_option host port -x -d 'The port'
__grapnel_option host listen -x -d 'The address'
__grapnel_option host user -x -a '(__fish_complete_users)'
__grapnel_option host sshd -r -d 'The server to run'
__grapnel_option host players -x -d 'The most at once'
__grapnel_option host idle -x -d 'The idle limit, in seconds'
__grapnel_option host pack -r -d 'A pack to serve'
__grapnel_option host round -x -d 'The length of a round, in seconds'
__grapnel_option host race -x -a 'all campaign packs generated workshop'
__grapnel_option host workshop -x -a 'off approved open'
functions -e __grapnel_option
