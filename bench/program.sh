#!/usr/bin/env bash
# Times the release binary as a whole process. Needs hyperfine and GNU time.
set -euo pipefail
PATH=$(readlink -f "$(dirname "$0")/../build/release"):$PATH
XDG_STATE_HOME=$(mktemp -d)
export XDG_STATE_HOME
trap 'rm -rf "$XDG_STATE_HOME"' EXIT
cd "$XDG_STATE_HOME"

# measure LABEL RUNS COMMAND
measure() {
  hyperfine --style none --ignore-failure --runs "$2" --export-csv times.csv "$3" 2>/dev/null
  bash -c "command time -q -o memory -f %M $3" >answer || true
  printf '%-22s median %9.1f ms  %6.1f MB  %s\n' "$1" "$(awk -F, 'END { print $4 * 1000 }' times.csv)" \
    "$(awk '{ print $1 / 1000 }' memory)" "$(tail -n 1 answer | grep -o '"value":"[a-z_]*"' || true)"
}

printf '%s\n' Ada Grace 5 1 9 3 2 8 4 6 7 n >game
printf '%s\n' {.,X,O}{.,X,O}{.,X,O}/{.,X,O}{.,X,O}{.,X,O}/{.,X,O}{.,X,O}{.,X,O} >diagrams
measure 'piped game' 200 'tictactoe <game'
measure 'all 3x3 diagrams' 5 'tictactoe solve --position - --all --json <diagrams'
for board in 4x4:4 5x4:4 5x5:4 6x5:4 6x6:4 7x7:5 7x4:4 8x4:4; do
  for threads in 1 2; do
    measure "$board, threads: $threads" 5 \
      "tictactoe solve --size ${board%:*} --line ${board#*:} --threads $threads --time 0 --json"
  done
done
