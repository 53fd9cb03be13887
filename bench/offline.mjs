// The offline page in Chromium, after ./package site and ./check: node bench/offline.mjs
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { cell, launch, mark } from '../tests/web/support/browser.mjs';

const near = (path) => new URL(`../${path}`, import.meta.url);
const page = near('dist/site/index.html');
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
console.log(`${(gzipSync(readFileSync(page)).length / 1000).toFixed(0)} KB gzipped`);

const speed = (...command) => parseFloat(spawnSync(command[0], command.slice(1)).stderr);
const ratios = Array.from({ length: 9 }, () => {
  const native = speed(process.env.ANSWERS ?? near('build/release/answers').pathname);
  return speed(process.execPath, near('build/site/answers.cjs').pathname) / native;
});
console.log(`${median(ratios).toFixed(2)} of the native nodes a second, in Node`);

const browser = await launch();

/** Runs in the page, first. Presses the button as soon as it is there, and notes when the board is. */
function playAtOnce() {
  const { write } = document;
  document.write = (html) => {
    write.call(document, html);
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (document.getElementById('cells')) window.playable = performance.now();
        else document.querySelector('[name=opponent][value=computer]').click();
      }),
    );
  };
}

const starts = [];
while (starts.length < 5) {
  const tab = await browser.newPage();
  await (await tab.context().newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.addInitScript(playAtOnce);
  await tab.goto(page.href);
  starts.push(await (await tab.waitForFunction(() => window.playable, null, { polling: 500 })).jsonValue());
  await tab.close();
}
console.log(`${median(starts).toFixed(0)} ms from opening to a classic board, with the processor slowed four times`);

const tab = await browser.newPage({ reducedMotion: 'reduce' });

/** From a click to the first frame after the page has changed. */
const timeClick = (selector) =>
  tab.evaluate(
    (wanted) =>
      new Promise((resolve) => {
        const [start, body] = [performance.now(), document.body];
        let changed = false;
        document.addEventListener('view', () => (changed = true));
        document.querySelector(wanted).click();
        const look = () =>
          changed || document.body !== body ? resolve(performance.now() - start) : requestAnimationFrame(look);
        look();
      }),
    selector,
  );

await tab.goto(`${page.href}#/analysis?moves=h8+i9+g9+f10`);
await cell(tab, 'h7').waitFor();
const times = [];
for (const name of ['h7', 'h6', 'j8', 'k9', 'e9', 'd8']) {
  await tab.waitForTimeout(300);
  times.push(await timeClick(`#cells [value=${name}]`));
}
await tab.waitForTimeout(6000);

// What the tab's process holds for itself, the worker and the browser's own part of it included.
const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
const kilobytes = (id, field) => Number(String(execFileSync('grep', [field, `/proc/${id}/status`])).match(/\d+/));
const peaks = processInfo
  .filter(({ type }) => type === 'renderer')
  .map(({ id }) => kilobytes(id, 'VmHWM') - kilobytes(id, 'RssFile'));
console.log(`${(Math.max(...peaks) / 1000).toFixed(0)} MB at most in the tab's process, through an analysis of gomoku`);

times.push(await timeClick('.brand'));
await tab.locator('.choices > summary').click();
for (const label of ['Best', '15×15']) await tab.getByLabel(label).check();
await tab.getByRole('button', { name: 'Play the computer' }).click();
await tab.waitForTimeout(600);
await mark(tab, 'h8');
await tab.getByRole('button', { name: 'O, last move' }).waitFor();
for (const selector of ['#cells [value=c3]', '#undo', '#hint', '#cells [value=c4]', '.brand'])
  times.push(await timeClick(selector));
console.log(
  `${median(times).toFixed(0)} ms for an action while it thinks, and ${Math.max(...times).toFixed(0)} ms at worst`,
);
await browser.close();
