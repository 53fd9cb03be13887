// Games in Chromium, as players use them.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';

import { cell, desktop, hide, mark, phone } from './support/browser.mjs';
import {
  assertAccessible,
  focused,
  join,
  path,
  person,
  press,
  scenario,
  scenarios,
  sees,
  server,
  start,
  tapsQuickly,
  openMore,
} from './support/scenarios.mjs';
import { Visitor, friends, until } from './support/server.mjs';

const NETWORK_ERRORS = /net::ERR_|Failed to fetch/;

scenarios('a game', () => {
  scenario('a button that leads to another page looks pressed until that comes, or is stopped', async () => {
    const ada = await person('/');
    await ada.route('**/games', () => {});
    const isPressed = await ada.getByRole('button', { name: 'Play together' }).evaluate((button) => {
      button.click();
      setTimeout(() => stop(), 500);
      return button.hasAttribute('data-pending');
    });
    assert.ok(isPressed);
    await ada.locator('[data-pending]').waitFor({ state: 'detached' });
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
    assert.match(await ada.title(), /^Grace's turn/);
    await mark(grace, 9);
    await press(grace, 'Take back');
    await sees(third, 'Grace asks to take back their mark on 9.');
    await assertAccessible(grace);
    await press(ada, 'Yes');
    for (const [index, name] of [4, 2, 5, 3].entries()) await mark(index % 2 ? ada : grace, name);
    for (const page of [ada, grace, third]) await sees(page, page === ada ? 'You win!' : 'Ada wins!');
    assert.equal(await third.getByRole('button', { name: 'winning line' }).count(), 3);

    await press(grace, 'Play again');
    await press(ada, 'Yes');
    await sees(grace, 'Your turn.');
    await press(grace, 'Give up');
    await sees(third, 'Grace gives up.');
    assert.deepEqual(await third.locator('.wins').allTextContents(), ['Games won: 2', 'Games won: 0']);
    await third.getByRole('link', { name: 'Earlier games' }).click();
    await sees(third, 'Ada played 3.');
  });

  scenario(
    'a seat survives a reload, going offline and a killed server',
    async () => {
      const ada = await start('Invite a friend');
      const grace = await join(ada);
      await mark(ada, 5);
      await ada.reload();
      await ada.getByRole('button', { name: '5, X, last move' }).waitFor();
      await grace.getByText('away').waitFor({ state: 'detached' });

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
      await sees(ada, 'There was no answer');
      await server.start();
      await ada.getByText('The connection is down').waitFor({ state: 'detached' });
      assert.equal(await ada.locator('#notice p').count(), 0);
      await mark(ada, 9);
      await sees(grace, 'Your turn.');
    },
    NETWORK_ERRORS,
  );

  scenario(
    'a move that was made is not said to be unanswered',
    async () => {
      const page = await start('Invite a friend');
      await page.route('**/moves', async (route) => {
        await route.fetch();
        await sees(page, 'Waiting for your friend.');
        await route.abort();
      });
      await page.evaluate(() => {
        window.finished = new Promise((resolve) => document.addEventListener('htmx:finally:request', () => resolve()));
      });
      await cell(page, 5).click();
      await page.evaluate(() => window.finished);
      assert.equal(await page.locator('#notice p').count(), 0);
    },
    NETWORK_ERRORS,
  );

  scenario(
    'with the server down, joining stays on the page and the switches stay true',
    async () => {
      const guest = await person(await new Visitor(server).create({ opponent: 'friend' }));
      await cell(guest, 5).click({ force: true });
      await sees(guest, 'Join the game first.');
      const alone = await start('Play the computer');
      await server.stop();
      await press(guest, 'Join the game');
      await alone.getByLabel('Coach each slip').click();
      await alone.getByLabel('Level').selectOption('Best');
      for (const page of [guest, alone]) await sees(page, 'There was no answer');
      await until(
        async () =>
          !(await alone.getByLabel('Coach each slip').isChecked()) &&
          (await alone.getByLabel('Level').inputValue()) === 'medium',
      );
      await server.start();
    },
    NETWORK_ERRORS,
  );

  scenario('a hidden tab lets go of its stream, and its title still calls', async () => {
    const ada = await start('Invite a friend');
    const titled = (page, title) => until(async () => (await page.title()).startsWith(title), title);
    await ada.evaluate(hide, true);
    const grace = await join(ada);
    await titled(ada, 'Grace has joined. Your turn.');
    await ada.evaluate(hide, false);
    await titled(ada, 'Your turn.');
    await ada.getByText('away').waitFor({ state: 'detached' });
    await grace.evaluate(hide, true);
    await sees(ada, 'away');
    await mark(ada, 5);
    await titled(grace, 'Your turn.');
    await press(ada, 'Take back');
    await titled(grace, 'Ada asks to take back their mark on 5.');
    await grace.evaluate(hide, false);
    await mark(grace, 1);
    await sees(ada, 'the request for a takeback lapsed');
  });

  scenario('eight visible windows all follow the game, and each can move', async () => {
    const { ada, grace, game } = await friends(server);
    const windows = [await person(game, desktop, ada)];
    while (windows.length < 8) {
      windows.push(await windows[0].context().newPage());
      await windows.at(-1).goto(server.url + game);
    }
    await mark(windows[0], 5);
    await grace.move(game, '1');
    for (const page of windows) await page.getByRole('button', { name: '1, O' }).waitFor();
    await mark(windows[7], 9);
  });

  scenario(
    'a game that is gone is called gone',
    async () => {
      const page = await start('Play the computer');
      await server.stop();
      rmSync(dirname(server.database), { recursive: true });
      await server.start();
      await sees(page, 'This game is no longer here.');
    },
    /net::ERR_|Failed to fetch|404/,
  );

  scenario('a host at localhost cannot take their own second seat', async () => {
    const page = await start('Invite a friend', { url: `http://localhost:${server.port}` });
    await page.goto(await page.getByLabel('Invitation link').inputValue());
    await sees(page, 'Send this link');
    assert.equal(await page.getByRole('button', { name: 'Join the game' }).count(), 0);
  });

  scenario(
    'a refused join keeps the name, can be reloaded, and its notice fades',
    async () => {
      const game = await new Visitor(server).create({ name: 'Ada', opponent: 'friend' });
      const page = await person(game, phone);
      await page.getByLabel('Your name').fill('ada');
      await press(page, 'Join the game');
      await sees(page, 'Both players cannot be called');
      assert.equal(path(page), game);
      assert.equal(await page.getByLabel('Your name').inputValue(), 'ada');
      await page.getByText('Both players cannot be called').waitFor({ state: 'hidden' });
      assert.equal((await page.reload()).status(), 200);
      assert.equal(await page.locator('#notice p').count(), 0);
    },
    /422/,
  );

  scenario('a name can be changed later, and the next invitation knows it', async () => {
    const ada = await start('Invite a friend', { name: '' });
    const grace = await join(ada);
    await ada.getByText('Change your name').click();
    await ada.getByPlaceholder('Your name').fill('Ada');
    await Promise.all([ada.waitForEvent('load'), press(ada, 'Save')]);
    await sees(grace, "Ada's turn");
    await ada.goto(server.url + (await new Visitor(server).create({ opponent: 'friend' })));
    assert.equal(await ada.getByLabel('Your name').inputValue(), 'Ada');
  });

  scenario('one click starts a game, and a double click makes one move', async () => {
    const page = await person(server.url);
    await tapsQuickly(page);
    await press(page, 'Play the computer');
    for (const delay of [0, 60]) {
      await cell(page, 5).dblclick({ delay });
      await page.getByRole('button', { name: /O, last move/ }).waitFor();
      assert.match(await new Visitor(server).moves(path(page)), /^5 \d$/);
      assert.equal(
        await page
          .locator('#notice')
          .textContent()
          .then((text) => text.trim()),
        '',
      );
      await press(page, 'Take back');
      await page.getByRole('button', { name: '5, empty' }).waitFor();
    }
    await page.goto(server.url);
    await page.locator('.choices > summary').click();
    await openMore(page, 'Open a saved game');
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
    while (!(await page.locator('[value=local]:focus').count())) await type('Tab');
    await type('Enter');
    await page.waitForURL(/games\//);
    await type('Tab Tab Tab Tab Tab');
    assert.equal(await focused(page), '5, empty');
    for (const [keys, announced] of [
      ['Enter', 'X plays 5.'],
      ['ArrowUp ArrowUp Space', 'O plays 2.'],
      ['Home Enter', 'X plays 1.'],
      ['End Enter', 'O plays 3.'],
      ['Tab Tab Enter', 'Play 9: it wins'],
    ]) {
      await type(keys);
      await page.locator('[role=status], [aria-live]').getByText(announced).waitFor();
    }
    assert.equal(await page.locator('.last, .ring').count(), 2);
    await type('Shift+Tab Shift+Tab ArrowDown ArrowDown');
    assert.equal(await focused(page), '9, empty, hint');
    await type('Enter');
    await sees(page, 'X wins!');
    assert.equal(await focused(page), '9, X, last move, winning line');
    assert.equal(await page.locator('.strike').count(), 1);
    await type('Tab Tab Tab Tab Enter');
    await sees(page, "X's turn.");
    await type('Enter');
    assert.equal(await page.locator('#rematch:focus').count(), 1);
    assert.equal(await page.locator('[data-pending], .mark').count(), 0);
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
    const page = await start('Play together', { name: 'W'.repeat(40), size: '15×15', options: phone });
    assert.ok((await cell(page, 'o15').boundingBox()).width >= 22);
    for (const name of 'h8 a1 i8 a3 j8 a5 k8 a7 l8'.split(' ')) await mark(page, name);
    await assertAccessible(page);
    await page.getByRole('link', { name: 'Review' }).click();
    await sees(page, 'Who stood better');
    await assertAccessible(page);
  });

  scenario(
    'an unknown game is a sentence with a way onward',
    async () => {
      const page = await person(`${server.url}/games/unknown`, phone);
      await assertAccessible(page);
      await page.getByRole('link', { name: 'Go to the front page' }).click();
      await assertAccessible(page);
    },
    /404/,
  );
});
