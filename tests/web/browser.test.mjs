// The pages in Chromium, as players use them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, test } from 'node:test';

import { cell, desktop, launch, mark, phone, require } from './support/browser.mjs';
import { Server, Visitor, until } from './support/server.mjs';

/* global axe */
const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const press = (page, name) => page.getByRole('button', { name }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const path = (page) => new URL(page.url()).pathname;
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

/** Also in the other theme, and also that nothing sticks out sideways. */
async function assertAccessible(page) {
  await page.evaluate(axeSource);
  const violations = async (rules) => {
    const found = await axe.run({ ...rules, resultTypes: ['violations'] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  };
  for (const [colorScheme, rules] of [['dark', { runOnly: ['color-contrast'] }], ['light', {}]]) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await page.evaluate(violations, rules), []);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width);
}

describe('in a browser', () => {
  const server = new Server(['--rate-limit', '0']);
  let browser;
  let errors = [];

  /** A person with a browser of their own. Any error on their console fails the test. */
  async function person(address, options = desktop) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(address);
    return page;
  }

  async function start(opponent, { name = 'Ada', size = '', options, url = server.url } = {}) {
    const page = await person(url, options);
    await page.getByText('Name, level, board and rule').click();
    await page.getByLabel('Your name').fill(name);
    await page.getByLabel('Or another size').fill(size);
    await press(page, opponent);
    await page.waitForURL(/games\//);
    return page;
  }

  async function join(host, options) {
    const page = await person(await host.getByLabel('Invitation link').inputValue(), options);
    await page.getByLabel('Your name').fill('Grace');
    await press(page, 'Join the game');
    await sees(host, 'Grace');
    await page.getByRole('button', { name: 'Take back' }).waitFor();
    await page.waitForLoadState();
    return page;
  }

  /** For a test that cuts the network: the browser reports each request that this fails. */
  const excuseNetworkErrors = () => {
    errors = errors.filter((text) => !/net::ERR_|Failed to fetch|network error/.test(text));
  };

  before(async () => ([browser] = await Promise.all([launch(), server.start()])));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(async () => {
    await browser?.close();
    assert.equal(await server.dispose(), 0, server.err);
  });

  const scenario = (name, body) =>
    test(name, async () => {
      errors = [];
      await body();
      assert.deepEqual(errors, []);
    });

  scenario('two friends play a match while a third person watches', async () => {
    const ada = await start('Invite a friend');
    await ada.getByRole('img', { name: 'QR code' }).waitFor();
    await assertAccessible(ada);
    assert.equal((await new Visitor(server).get(path(ada))).status, 200); // A chat's preview.
    const grace = await join(ada, phone);
    await ada.getByLabel('Invitation link').waitFor({ state: 'hidden' });
    const third = await person(ada.url());
    await sees(third, 'You are watching');
    await cell(third, 9).click({ force: true });

    await mark(ada, 1);
    await until(async () => (await grace.title()).startsWith('Your turn'));
    assert.match(await ada.title(), /^Grace to move/);
    await mark(grace, 9);
    await press(grace, 'Take back');
    await sees(third, 'Grace asks for a takeback');
    await assertAccessible(grace);
    await press(ada, 'Accept');
    for (const [index, name] of [4, 2, 5, 3].entries()) await mark(index % 2 ? ada : grace, name);
    for (const page of [ada, grace, third]) await sees(page, 'Ada wins!');
    assert.equal(await third.getByRole('button', { name: 'winning line' }).count(), 3);

    await press(grace, 'Rematch');
    await press(ada, 'Accept');
    await sees(grace, 'Your turn.');
    await press(grace, 'Resign');
    await sees(third, 'Grace resigns.');
    assert.deepEqual(await third.locator('.wins').allTextContents(), ['Games won: 0', 'Games won: 2']);
    await third.getByRole('link', { name: 'Earlier games' }).click();
    await sees(third, 'Ada played 3.');
  });

  scenario('a seat survives a reload, going offline and a killed server', async () => {
    const ada = await start('Invite a friend');
    const grace = await join(ada);
    await mark(ada, 5);
    await ada.reload();
    await ada.getByRole('button', { name: '5, X, last move' }).waitFor();
    await grace.getByText('away').waitFor({ state: 'detached' });
    assert.deepEqual(errors, []);

    await ada.context().setOffline(true);
    await sees(ada, 'The connection is down');
    await sees(grace, 'away');
    await mark(grace, 1);
    await ada.context().setOffline(false);
    await sees(ada, 'Your turn.');
    await ada.getByText('The connection is down').waitFor({ state: 'detached' });

    await server.stop('SIGKILL');
    await sees(grace, 'The connection is down');
    await cell(ada, 9).click();
    await sees(ada, 'The server did not answer');
    await server.start();
    await mark(ada, 9);
    await sees(grace, 'Your turn.');
    excuseNetworkErrors();
  });

  scenario('a hidden tab lets go of its stream, and its title still calls', async () => {
    const ada = await start('Invite a friend');
    const grace = await join(ada);
    const hide = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await ada.getByText('away').waitFor({ state: 'detached' });
    await grace.evaluate(hide, true);
    await sees(ada, 'away');
    await mark(ada, 5);
    await until(async () => (await grace.title()).startsWith('Your turn'));
    await grace.evaluate(hide, false);
    await mark(grace, 1);
  });

  scenario('one click starts a game, and a double click makes one move', async () => {
    const page = await person(server.url);
    await press(page, 'Play the computer');
    for (const delay of [0, 60]) {
      await cell(page, 5).dblclick({ delay });
      await page.getByRole('button', { name: /O, last move/ }).waitFor();
      assert.match(await new Visitor(server).moves(path(page)), /^5 \d$/);
      assert.equal(await page.locator('#notice').textContent().then((text) => text.trim()), '');
      await press(page, 'Take back');
    }
    await page.goto(server.url);
    await page.getByText('Name, level, board and rule').click();
    await page.getByText('Open a saved game').click();
    await assertAccessible(page);
  });

  scenario('the link can be copied over plain HTTP', async () => {
    const page = await start('Invite a friend', { url: `http://insecure.test:${server.port}` });
    assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
    const link = await page.getByLabel('Invitation link').inputValue();
    await press(page, 'Copy');
    await sees(page, 'Copied');
    const other = await person(link);
    await other.getByLabel('Your name').press('Control+V');
    assert.equal(await other.getByLabel('Your name').inputValue(), link);
    await assertAccessible(other);
  });

  scenario('a whole game by keyboard, in words and shapes alone', async () => {
    const page = await person(server.url, { ...desktop, forcedColors: 'active' });
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await type('Tab Tab Tab Tab Enter');
    await page.waitForURL(/games\//);
    await type('Tab Tab Tab');
    assert.equal(await focused(page), '5, empty');
    for (const [keys, announced] of [
      ['Enter', 'Player 1 (X) plays 5.'],
      ['ArrowUp ArrowUp Space', 'Player 2 (O) plays 2.'],
      ['Home Enter', 'Player 1 (X) plays 1.'],
      ['End Enter', 'Player 2 (O) plays 3.'],
      ['Tab Tab Enter', 'Play 9: it wins'],
    ]) {
      await type(keys);
      await page.locator('[role=status], [aria-live]').getByText(announced).waitFor();
    }
    assert.equal(await page.locator('.last, .ring').count(), 2);
    await type('Shift+Tab Shift+Tab ArrowDown ArrowDown');
    assert.equal(await focused(page), '9, empty, hint');
    await type('Enter');
    await sees(page, 'Player 1 wins!');
    assert.equal(await focused(page), '9, X, last move, winning line');
    assert.equal(await page.locator('.strike').count(), 1);
    await type('Tab Enter');
    await until(async () => (await focused(page)) === '9, empty', 'the board to get the focus');
  });

  scenario('without JavaScript, friends play through plain forms', async () => {
    const ada = await start('Invite a friend');
    const grace = await join(ada, { javaScriptEnabled: false });
    await mark(ada, 5);
    await sees(grace, 'Your turn.');
    await mark(grace, 1);
    await sees(ada, 'Your turn.');
  });

  scenario('15x15 fits a phone, and its review has a graph', async () => {
    const page = await start('Share this screen', { name: 'W'.repeat(40), size: '15', options: phone });
    assert.ok((await cell(page, 'o15').boundingBox()).width >= 23.9);
    for (const name of 'h8 a1 i8 a3 j8 a5 k8 a7 l8'.split(' ')) await mark(page, name);
    await assertAccessible(page);
    await page.getByRole('link', { name: 'Review' }).click();
    await sees(page, 'Who stood better');
    await assertAccessible(page);
  });

  scenario('a record goes up, is reviewed move by move, and comes down the same', async () => {
    const record =
      'tictactoe 1\nsize: 3x3\nline: 3\nrule: freestyle\nx: Ada\no: Grace\nmoves: 5 2 1 9 7 4 3\n';
    const page = await person(server.url);
    await page.getByText('Open a saved game').click();
    const file = { name: 'game.ttt', mimeType: 'text/plain', buffer: Buffer.from(record) };
    await page.getByLabel('A .ttt or .psq file').setInputFiles(file);
    await press(page, 'Continue or review it');
    await sees(page, 'The game turned at move 2:');
    await sees(page, 'Ada played 3. X has won.');
    for (const [key, step] of [['Home', 0], ['ArrowRight', 1], ['ArrowRight', 2]]) {
      await page.keyboard.press(key);
      await sees(page, `${step} of 7`);
    }
    await sees(page, "Grace's 2, lost the draw; a corner would have held it.");
    assert.equal(await page.locator('#move-2').getByRole('img', { name: 'mistake' }).textContent(), '??');
    assert.equal(await page.locator('#choices .draw').count(), 4);
    assert.equal(await page.locator('#choices .x_wins').count(), 3);
    await assertAccessible(page);

    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download' }).click();
    assert.equal(readFileSync(await (await downloading).path(), 'utf8'), record);
  });

  scenario('a refused upload shows its reason on a phone, without scrolling', async () => {
    const page = await person(server.url, phone);
    await page.getByText('Open a saved game').click();
    const file = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('eggs') };
    await page.getByLabel('A .ttt or .psq file').setInputFiles(file);
    await press(page, 'Continue or review it');
    const { y, height } = await page.locator('.refusal:focus').boundingBox();
    assert.ok(y >= 0 && y + height <= phone.viewport.height);
    await assertAccessible(page);
    assert.match(errors.shift(), /422/);
  });

  scenario('an unknown game is a sentence with a way onward', async () => {
    const page = await person(`${server.url}/games/unknown`, phone);
    await assertAccessible(page);
    assert.match(errors.shift(), /404/);
    await page.getByRole('link', { name: 'Go to the front page' }).click();
    await assertAccessible(page);
  });
});
