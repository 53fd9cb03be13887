#!/usr/bin/env bash
# training/run from end to end, with a tiny schedule.  run_test.sh TRAINER
set -euo pipefail
run=$(dirname "$(readlink -f "$0")")/../../training/run
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export TRAINER=$1 SCHEDULE=$work/schedule

fail() { echo "$1" && exit 1; }

printf '%s\n' '80 30 1 1 8000 75' '40 30 2 1 8000 95' '32 30' >schedule
"$run" whole | tee report
[[ $(grep -cE 'loss on [1-9].*: score 0\.[0-9]+, move [0-9.]+; against the last, [0-9.]+%' report) == 2 ]] ||
  fail "Each fitted generation must report its loss and its score."
head -1 whole/3/weights.inc | grep -q 'seed 1; 80 30 1 1 8000 75; 40 30 2 1 8000 95; 32 30' ||
  fail "The weights must name what made them."

# move_loss GENERATION: in ten-thousandths of a nat, on games that no fit has learnt from. A fit at
# the lowest rate only measures.
move_loss() {
  local loss
  loss=$(cat whole/[12].games | "$TRAINER" fit 1 "whole/$1" 1 1 95 measured origin)
  loss=${loss##*move }
  echo $((10#${loss/./}))
}
before=$(move_loss 0)
for generation in 1 2; do
  after=$(move_loss "$generation")
  ((after < before * 95 / 100)) || fail "Generation $generation learnt nothing: $before, then $after."
  before=$after
done

# As if it had been killed while it played the second generation.
mkdir cut
cp -r whole/[01]* whole/2.settings cut
head -c 100 whole/2.games >cut/2.games.part
"$run" cut >/dev/null
diff -r whole cut || fail "A run that is resumed must make the same player."

FROM=whole/2/weights.inc "$run" later >report
[[ $(<report) == 'Generation 3: '* ]] || fail "The steps that made the given weights must be skipped."
diff -r whole/3 later/3 || fail "Going on from a generation must make the same player."
! FROM=whole/2/weights.inc SEED=2 "$run" foreign 2>complaint || fail "Other weights must be refused."
grep -q 'not made by' complaint
for wrong in schedule missing; do
  ! FROM=$wrong "$run" wrong 2>complaint || fail "FROM=$wrong must be refused."
  grep -q 'no file of weights' complaint
done

! SEED=2 "$run" whole 2>complaint || fail "Another seed must not resume this run."
grep -q 'other settings' complaint
