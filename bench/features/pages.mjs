// The pages in Chromium, served or offline. A wait runs from a tap to the frame that shows its outcome.
import { launch, phone } from '../../tests/web/support/browser.mjs';
import { Server } from '../../tests/web/support/server.mjs';

/** What tells a player that a tap has been taken, and that more is to come. The last is their own move. */
const SIGN = '[data-pending], #upload.htmx-request, #progress, #position[data-revision="1"]';
const LISTED_GAMES = 100;

/** Runs in each page, first. The wait is in the tab's storage, because a tap may load another page. */
function watchFrames(sign) {
  function look() {
    requestAnimationFrame(look);
    const wait = JSON.parse(sessionStorage.getItem('wait'));
    if (!wait || wait.done) return;
    const isDone = document.readyState !== 'loading' && document.querySelector(wait.outcome);
    if (!isDone && (wait.sign || !document.querySelector(sign))) return;
    // A task that is posted during a frame runs once that has been drawn.
    setTimeout(() => {
      const stored = JSON.parse(sessionStorage.getItem('wait'));
      if (stored?.start !== wait.start) return;
      stored[isDone ? 'done' : 'sign'] ??= Date.now() - wait.start;
      sessionStorage.setItem('wait', JSON.stringify(stored));
      if (isDone) console.info(`waited ${JSON.stringify(stored)}`);
    });
  }
  look();
}

/** One browser, which has stored nothing yet. */
class Tab {
  static async open(browser, address) {
    const page = await browser.newPage({ ...phone, reducedMotion: 'reduce' });
    await page.addInitScript(watchFrames, SIGN);
    return Object.assign(new Tab(), { page, address });
  }

  async visit(path, ready) {
    await this.page.goto('about:blank');
    await this.page.goto(this.address + path);
    await this.page.locator(ready).first().waitFor({ state: 'attached' });
  }

  /** Times a tap on `control`, until something matches `outcome`. */
  async tap(control, outcome) {
    await this.page.locator(control).first().waitFor({ state: 'attached' });
    // A player is slower than a script, so the page has time to settle.
    await this.page.waitForTimeout(200);
    const told = this.page.waitForEvent('console', (message) => message.text().startsWith('waited '));
    await this.page.evaluate(
      (wanted) => {
        sessionStorage.setItem('wait', JSON.stringify({ start: Date.now(), outcome: wanted.outcome }));
        document.querySelector(wanted.control).click();
      },
      { control, outcome },
    );
    return JSON.parse((await told).text().slice('waited '.length));
  }

  /** The same, until the board has another revision. */
  async step(control) {
    const revision = await this.page.locator('#position').getAttribute('data-revision');
    return this.tap(control, `#position:not([data-revision=${JSON.stringify(revision)}])`);
  }

  /** Opens the front page, and fills in its settings. One that it has no field for gets a hidden one. */
  async choose({ size }, settings = {}) {
    await this.visit('/', '#new-game');
    await this.page.evaluate(
      (fields) => {
        const form = document.getElementById('new-game');
        for (const [name, value] of Object.entries(fields)) {
          if (form.elements[name]) form.elements[name].value = value;
          else form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
        }
      },
      { size: 'other', other_size: size, ...settings },
    );
  }

  async start(input, settings, opponent = 'computer') {
    await this.choose(input, settings);
    return this.tap(`[name=opponent][value=${opponent}]`, '#cells[data-playing]');
  }

  pick(field, name, text) {
    return this.page.locator(field).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
}

const cell = (name) => `#cells [value="${name}"]`;
/** A move and its reply are two revisions. */
const REPLIED = '#position[data-revision="2"]';

const features = {
  async start(tab, input) {
    return { 'A new game': await tab.start(input) };
  },

  async move(tab, input) {
    await tab.start(input, { moves: input.opening }, 'local');
    const waits = { 'A move': await tab.step(cell(input.next)) };
    for (const level of ['medium', 'best']) {
      await tab.start(input, { moves: input.opening, level });
      waits[`A move, and the reply of \`${level}\``] = await tab.tap(cell(input.next), REPLIED);
    }
    return waits;
  },

  async hint(tab, input) {
    await tab.start(input, { moves: input.opening });
    return { 'A hint': await tab.tap('#hint', '#cells [aria-label$=", hint"]') };
  },

  async remark(tab, input) {
    await tab.start(input, { moves: input.opening, coach: 'on' });
    return { 'A move, with the coach on': await tab.tap(cell(input.next), REPLIED) };
  },

  async review(tab, { size, game }) {
    await tab.visit('/', '#upload');
    await tab.pick('#record', 'game.ttt', `tictactoe 1\nsize: ${size}\nmoves: ${game}\n`);
    const reviewed = await tab.tap('#upload button', '#review:not(:has(#progress))');
    return { 'Opening a saved game, to the end of its review': reviewed };
  },

  async lesson(tab, { lesson }) {
    if (!lesson) return;
    await tab.visit('/learn', '.path');
    return { "A lesson's example": await tab.tap(`[name=lesson][value=${lesson}]`, '.example .ghost') };
  },

  async puzzle(tab, input) {
    await tab.choose(input);
    return { 'A puzzle': await tab.tap(`[name=puzzle][value="${input.puzzleMoves}"]`, '#cells[data-playing]') };
  },

  async opening(tab, input) {
    if (input.isClassic) return;
    const even = await tab.start(input, { even: 'on' });
    await tab.choose(input, { even: 'off', swap2: '1', mark: 'o' });
    const swap2 = await tab.tap('[name=opponent][value=computer]', '#sides');
    return { 'An even opening': even, 'Swap2, opened by the computer': swap2 };
  },

  async study(tab, { study }) {
    if (!study) return;
    await tab.visit('/analysis', '#cells');
    await tab.pick('[name=record]', 'study.sgf', study);
    const opened = await tab.tap('#opening [value=open]', '#position:not([data-study=""])');
    return { 'Opening a study': opened, 'A step in it': await tab.step('#steps > button:not([aria-disabled])') };
  },

  async proof(tab, { size, ending }) {
    await tab.visit(`/analysis?${new URLSearchParams({ size, moves: ending })}`, '[name=proof]');
    const toured = await tab.tap('[name=proof]', '#tries');
    return { "A proof's tour": toured, 'A try in it': await tab.step('#cells button:not([aria-disabled])') };
  },

  async list(tab, { size, game }) {
    await tab.visit('/learn', '.path');
    await tab.page.evaluate(
      async ({ fields, count }) => {
        const request = () => ({ method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
        for (let made = 0; made < count; ++made) await fetch('/games', request());
      },
      { fields: { size, moves: game, opponent: 'local' }, count: LISTED_GAMES },
    );
    const waits = { 'The list of games': await tab.tap('.brand', '.rooms') };
    if ((await tab.page.locator('[name=backup]').count()) === 0) return waits;

    const file = await tab.page.evaluate(async () => (await fetch('/backup')).text());
    const other = await Tab.open(tab.page.context().browser(), tab.address);
    await other.visit('/', '[name=backup]');
    await other.pick('[name=backup]', 'games.txt', file);
    waits['Bringing them back from a file'] = await other.tap(
      '[action="/backup"] button',
      'body:not(:has(form[action="/backup"]))',
    );
    await other.page.close();
    return waits;
  },
};

/** Each feature gets a tab of its own. */
async function pagesAt(address, afterwards) {
  const browser = await launch();
  const inTab = (measure) => async (input) => {
    const tab = await Tab.open(browser, address);
    return measure(tab, input).finally(() => tab.page.close());
  };
  return {
    features: Object.fromEntries(Object.entries(features).map(([name, measure]) => [name, inTab(measure)])),
    close: () => browser.close().then(afterwards),
  };
}

export async function servedPages() {
  const server = await new Server(['--rate-limit', '0']).start();
  return pagesAt(server.url, () => server.dispose());
}

export const offlinePage = () => pagesAt(`${new URL('../../dist/site/index.html', import.meta.url)}#`);
