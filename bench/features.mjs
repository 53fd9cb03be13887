// All that a player waits for, at the prompt, on the server and in the offline page, on three boards.
// After ./check and ./package site: node bench/features.mjs [--seed N] [--runs N] [--only FEATURE] [INTERFACE...]
import { parseArgs } from 'node:util';

import { inputsFor } from './features/inputs.mjs';
import { offlinePage, servedPages } from './features/pages.mjs';
import { linePrompt } from './features/prompt.mjs';

const SIZES = [3, 15, 26];
const INTERFACES = { prompt: linePrompt, server: servedPages, offline: offlinePage };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // A new one each time, so that nothing can be tuned to the inputs.
    seed: { type: 'string', default: String(Date.now() % 1_000_000) },
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
  },
});

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** A wait of over 100 ms also says, in brackets, when a page first showed that it was at work. */
function summary(waits) {
  if (waits.length === 0) return '';
  const done = median(waits.map((wait) => wait.done));
  const sign = median(waits.map((wait) => wait.sign ?? wait.done));
  return done > 100 && sign < done ? `${Math.round(done)} (${Math.round(sign)})` : `${Math.round(done)}`;
}

console.log(`Seed ${values.seed}. Milliseconds, as the median of ${values.runs} runs.`);
const inputs = SIZES.flatMap((size) =>
  Array.from({ length: Number(values.runs) }, (_, run) => inputsFor(size, Number(values.seed) + run)),
);

for (const name of positionals.length > 0 ? positionals : Object.keys(INTERFACES)) {
  const { features, close } = await INTERFACES[name]();
  /** By what is waited for, and then by size. */
  const rows = new Map();
  for (const [feature, measure] of Object.entries(features)) {
    if (!feature.includes(values.only)) continue;
    for (const input of inputs) {
      for (const [what, wait] of Object.entries((await measure(input)) ?? {})) {
        const row = rows.get(what) ?? new Map(SIZES.map((size) => [size, []]));
        rows.set(what, row).get(what).get(input.size).push(wait);
      }
    }
  }
  await close();
  console.log(`\n| ${name} | ${SIZES.map((size) => `${size}x${size}`).join(' | ')} |\n|---|---|---|---|`);
  for (const [what, row] of rows) console.log(`| ${what} | ${[...row.values()].map(summary).join(' | ')} |`);
}
