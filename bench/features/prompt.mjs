// The line prompt, through pipes. A wait ends with the next question, or else with the program.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { binary } from '../../tests/web/support/server.mjs';
import { freshEnvironment, scratch } from './inputs.mjs';

const QUESTION = /(:|\(y\/n\)) $/;

async function timed(work) {
  const start = performance.now();
  await work();
  return { done: performance.now() - start };
}

/** Gives the wait for the first question, and then for the answer to each line. */
async function converse({ seed }, options, lines = []) {
  let child;
  let output;
  async function awaitQuestion() {
    for (let text = ''; !QUESTION.test(text);) {
      const { value, done } = await output.next();
      assert.ok(!done, `The program ended with no question: ${options.join(' ')}`);
      text += value;
    }
  }
  const waits = [
    await timed(() => {
      child = spawn(binary, ['--seed', seed, ...options], {
        env: freshEnvironment(),
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      output = child.stdout.iterator();
      return awaitQuestion();
    }),
  ];
  for (const line of lines) {
    waits.push(
      await timed(() => {
        child.stdin.write(`${line}\n`);
        return awaitQuestion();
      }),
    );
  }
  child.stdin.end();
  while (!(await output.next()).done);
  return waits;
}

async function run(...options) {
  const [status] = await once(spawn(binary, options, { stdio: 'ignore' }), 'close');
  assert.equal(status, 0);
}

const against = ({ size }, opponent) => ['--size', size, '--x', 'Ada', '--o', opponent];
const inOpening = (input, opponent) => [...against(input, opponent), '--moves', input.opening];

function fileOf(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const features = {
  async start(input) {
    const [start] = await converse(input, against(input, 'computer'));
    return { 'A new game': start };
  },

  async move(input) {
    const play = async (opponent) => (await converse(input, inOpening(input, opponent), [input.next]))[1];
    return {
      'A move': await play('Grace'),
      'A move, and the reply of `medium`': await play('computer'),
      'A move, and the reply of `best`': await play('computer:best'),
    };
  },

  async hint(input) {
    const [, hint] = await converse(input, inOpening(input, 'computer'), ['hint']);
    return { 'A hint': hint };
  },

  async remark(input) {
    const [, remark] = await converse(input, [...inOpening(input, 'computer'), '--coach'], [input.next]);
    return { 'A move, with the coach on': remark };
  },

  async review(input) {
    const file = fileOf('game.txt', input.game);
    const [opened, review] = await converse(input, ['--load', file, '--size', input.size], ['review']);
    return { 'Opening a saved game': opened, 'Its review': review };
  },

  async lesson(input) {
    if (!input.lesson) return;
    const [start] = await converse(input, ['--learn', input.lesson]);
    return { "A lesson's first position": start };
  },

  async puzzle(input) {
    const [start] = await converse(input, ['--size', input.size, '--puzzle', input.puzzleMoves]);
    return { 'A puzzle': start };
  },

  async opening(input) {
    if (input.isClassic) return;
    const [even] = await converse(input, [...against(input, 'computer'), '--even']);
    const [swap2] = await converse(input, ['--size', input.size, '--x', 'computer', '--o', 'Ada', '--swap2']);
    return { 'An even opening': even, 'Swap2, opened by the computer': swap2 };
  },

  async study(input) {
    if (!input.study) return;
    const [opened] = await converse(input, ['--load', fileOf('study.sgf', input.study)]);
    return { 'Opening a study': opened };
  },

  async proof({ size, ending }) {
    const file = join(scratch, 'proof');
    const position = ending ? ['--moves', ending] : [];
    const wait = await timed(async () => {
      await run('solve', '--size', size, ...position, '--proof', file);
      await run('verify', file);
    });
    return { 'A proof, written and checked': wait };
  },
};

export const linePrompt = () => ({ features, close() {} });
