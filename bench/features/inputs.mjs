// Games and files to time the features on. The program makes them, from a seed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { binary } from '../../tests/web/support/server.mjs';
import { library } from '../library.mjs';

/** The lessons of a board. There are none on 26x26. */
const LESSONS = { 3: ['fork', 'stop-fork', 'block'], 15: ['threats', 'stop-fours', 'quiet', 'save-four'] };

export const scratch = mkdtempSync(join(tmpdir(), 'tictactoe-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** An environment in which the program has saved nothing yet. */
export const freshEnvironment = () => ({
  ...process.env,
  LC_ALL: 'C',
  XDG_STATE_HOME: mkdtempSync(join(scratch, 'state-')),
});

/** The moves of a game between two levels. */
function playGame(size, level, seed) {
  const env = freshEnvironment();
  const player = `computer:${level}`;
  execFileSync(binary, ['--size', size, '--x', player, '--o', player, '--seed', seed], { env, input: '' });
  const record = readFileSync(join(env.XDG_STATE_HOME, 'tictactoe/last.ttt'), 'utf8');
  return /^moves: (.*)$/m.exec(record)[1].split(' ');
}

export function inputsFor(size, seed) {
  const isClassic = size === 3;
  const moves = playGame(size, isClassic ? 1 : 5, seed);
  const line = (count) => moves.slice(0, count).join(' ');
  const early = isClassic ? 2 : 4;
  return {
    size,
    seed,
    isClassic,
    game: line(moves.length),
    /** X is to move after it, and `next` was played. */
    opening: line(early),
    next: moves[early],
    /** Its value is soon proven. */
    ending: line(isClassic ? 0 : moves.length - 5),
    lesson: LESSONS[size]?.[seed % LESSONS[size].length],
    puzzleMoves: isClassic ? 2 : 4,
    study: isClassic ? undefined : library(5000, size),
  };
}
