// The server under load, on loopback: node bench/web.mjs [cost|latency|disk|class|study]
//
// cost     Memory for each open game, and CPU for each durable move, with 1,000 games.
// latency  How soon a move reaches the opponent, with 5,000 games and 1,000 moves a second.
// disk     How soon a read is answered while people play, with 50 ms added to every sync.
// class    How soon the computer replies to 30 visitors at one address, who play `best` at gomoku
//          with the coach on, and how soon they then all have their reviews.
// study    How soon a move reaches the opponent while a visitor steps through a large study,
//          comments on it, or opens it.
//
// Otherwise every game is 3x3 between two people, and both are listening.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server, Visitor, friends, until } from '../tests/web/support/server.mjs';
import { library } from './library.mjs';

const DRAWN_GAME = '123546879';

const residentKb = (pid) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`))[1]);

/** User and kernel time, of every thread. */
const cpuMicroseconds = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .map((thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`)) / 1000)
    .reduce((sum, time) => sum + time);

// Bare sockets, because Node's HTTP client would cost more than the server that shares its cores.
async function connect(server) {
  const socket = net.connect({ port: server.port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  return socket.setEncoding('latin1').on('error', () => {});
}

async function takeSeat(server, path, { headers: { cookie } }) {
  const seat = { cookie, socket: await connect(server) };
  seat.socket.write(`GET ${path}/events HTTP/1.1\r\nHost: bench\r\nCookie: ${cookie}\r\n\r\n`);
  await once(seat.socket, 'data');
  seat.socket.on('data', (text) => seat.expected && text.includes(seat.expected) && seat.arrived());
  return seat;
}

async function openGames(server, count) {
  const games = [];
  const open = async () => {
    const { ada, grace, game: path } = await friends(server);
    const seats = [await takeSeat(server, path, ada), await takeSeat(server, path, grace)];
    return { path, seats, moves: 0 };
  };
  while (games.length < count) games.push(...(await Promise.all(Array.from({ length: 20 }, open))));
  return games;
}

/** Makes a game's next move, and waits for both its answer and the opponent's event. */
async function move(game, socket) {
  const [mover, opponent] = [game.seats[game.moves % 2], game.seats[1 - (game.moves % 2)]];
  const body = `cell=${DRAWN_GAME[game.moves]}&revision=${game.moves++}`;
  opponent.expected = `data-revision="${game.moves}"`;
  const arrival = new Promise((resolve) => (opponent.arrived = () => resolve(performance.now())));
  socket.write(
    `POST ${game.path}/moves HTTP/1.1\r\nHost: bench\r\nCookie: ${mover.cookie}\r\n` +
      `Content-Type: application/x-www-form-urlencoded\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  );
  assert.equal((await once(socket, 'data'))[0].slice(0, 12), 'HTTP/1.1 303');
  return arrival;
}

async function cost(server) {
  const { pid } = server.process;
  const idle = residentKb(pid);
  const games = await openGames(server, 1000);
  for (const [senders, rounds] of [
    [1, 4],
    [32, 5],
  ]) {
    const sockets = await Promise.all(Array.from({ length: senders }, () => connect(server)));
    const [cpu, start] = [cpuMicroseconds(pid), performance.now()];
    for (let round = 0; round < rounds; ++round) {
      const due = [...games];
      const send = async (socket) => {
        while (due.length) await move(due.pop(), socket);
      };
      await Promise.all(sockets.map(send));
    }
    const moves = rounds * games.length;
    const each = (cpuMicroseconds(pid) - cpu) / moves;
    const rate = (1000 * moves) / (performance.now() - start);
    console.log(`${senders} at a time: ${each.toFixed(0)} µs of CPU a move, ${rate.toFixed(0)} moves/s`);
  }
  console.log(`${((residentKb(pid) - idle) / games.length).toFixed(1)} KB of memory a game`);
}

function percentiles(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  return `median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}`;
}

/** Starts `count` exchanges, `gap` ms apart. Each counts from when it was due, so a stall is charged
 * to every one that it held up. `exchange` returns the time at which it was done. */
async function paced(server, count, gap, exchange) {
  const spare = [];
  const timed = async (index, due) => {
    const socket = spare.pop() ?? (await connect(server));
    const done = await exchange(index, socket);
    spare.push(socket);
    return done - due;
  };
  const start = performance.now();
  const times = [];
  for (; times.length < count; await sleep(1)) {
    while (times.length < Math.min((performance.now() - start) / gap, count)) {
      times.push(timed(times.length, start + times.length * gap));
    }
  }
  return Promise.all(times);
}

async function timeMoves(server, games, label) {
  const [cpu, start] = [cpuMicroseconds(server.process.pid), performance.now()];
  const times = await paced(server, 20_000, 1, (index, socket) => move(games[index % games.length], socket));
  const cores = (cpuMicroseconds(server.process.pid) - cpu) / (performance.now() - start) / 1000;
  console.log(`${label}: ${percentiles(times)}; ${cores.toFixed(2)} cores`);
}

async function latency(server) {
  const games = await openGames(server, 5000);
  await timeMoves(server, games, 'people only');
  const watcher = new Visitor(server);
  const record = 'tictactoe 1\nsize: 15\nx: computer:best\no: computer:best\nmoves: h8 i9';
  const thinking = await Promise.all(Array.from({ length: 16 }, () => watcher.upload(record)));
  await until(async () => (await watcher.moves(thinking[0].headers.location)) !== 'h8 i9');
  await timeMoves(server, games, 'with the computer thinking in 16 other games');
}

async function disk(server) {
  const games = await openGames(server, 200);
  const read = async (index, socket) => {
    const { path, seats } = games[index % games.length];
    const target = ['/healthz', '/', path][index % 3];
    socket.write(`HEAD ${target} HTTP/1.1\r\nHost: bench\r\nCookie: ${seats[0].cookie}\r\n\r\n`);
    assert.equal((await once(socket, 'data'))[0].slice(0, 12), 'HTTP/1.1 200');
    return performance.now();
  };
  const [moves, reads] = await Promise.all([
    paced(server, 1000, 10, (index, socket) => move(games[index % games.length], socket)),
    paced(server, 3000, 10 / 3, read),
  ]);
  console.log(`reads: ${percentiles(reads)}\nmoves: ${percentiles(moves)}`);
}

async function classroom(server) {
  const ROUNDS = 6;
  const times = [];
  const pupil = async (_, index) => {
    const visitor = new Visitor(server);
    const game = await visitor.create({ opponent: 'computer:best', size: 15, coach: 'on' });
    const stream = await visitor.listen(game);
    for (let round = 0, tries = 0; round < ROUNDS && !stream.latest().includes('wins!'); ++tries) {
      const near = (index * 7 + tries * (11 + (index % 5) * 2)) % 49;
      const start = performance.now();
      if ((await visitor.move(game, 'efghijk'[near % 7] + (5 + Math.floor(near / 7)))) !== 303) continue;
      ++round;
      await until(() => stream.latest().includes(`data-revision="${2 * round}"`));
      times.push(performance.now() - start);
    }
    stream.close();
    return { visitor, game };
  };
  const pupils = await Promise.all(Array.from({ length: 30 }, pupil));
  console.log(`${times.length} replies: ${percentiles(times)}`);

  const start = performance.now();
  const review = async ({ visitor, game }) => {
    while ((await visitor.get(`${game}/review`)).text.includes('id="progress"')) await sleep(400);
    return performance.now() - start;
  };
  console.log(`reviews: ${percentiles(await Promise.all(pupils.map(review)))}`);
}

async function study(server) {
  for (const nodes of [49_900, 499_000]) {
    const reader = new Visitor(server);
    const encode = (fields) => Buffer.from(String(new URLSearchParams(fields)));
    const ask = async (form) => {
      const type = { 'content-type': 'application/x-www-form-urlencoded' };
      const { status, headers } = await reader.send('POST', '/analysis', form, type);
      assert.ok(status < 400);
      return headers.location;
    };
    // Encoded once, because that would hold up the moves that this process times.
    const opening = encode({ do: 'open', pasted: library(nodes) });
    const [, id] = (await ask(opening)).split('=');
    const activities = {
      idle: () => sleep(50),
      stepping: (count) => ask(encode({ study: id, move: count % 8 })),
      commenting: (count) => ask(encode({ study: id, was: count - 1, comment: count })),
      opening: () => ask(opening),
    };
    for (const [name, act] of Object.entries(activities)) {
      const games = await openGames(server, 60);
      let done = false;
      const own = [];
      const work = async () => {
        // As fast as a held key repeats.
        for (; !done; await sleep(30)) {
          const start = performance.now();
          await act(own.length);
          own.push(performance.now() - start);
        }
      };
      const moving = paced(server, 500, 10, (index, socket) => move(games[index % games.length], socket));
      const [moves] = await Promise.all([moving.finally(() => (done = true)), work()]);
      console.log(`${nodes} nodes, ${name}: moves ${percentiles(moves)}; its own ${percentiles(own)}`);
    }
  }
}

const benchmarks = { cost, latency, disk, class: classroom, study };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
  assert.ok(benchmarks[name], 'usage: node bench/web.mjs [cost|latency|disk|class|study]');
  const server = new Server(name === 'class' ? [] : ['--rate-limit', '0']);
  if (name === 'disk') server.slowDisk({ SYNC_DELAY_MS: 50 });
  await server.start();
  const deadline = setTimeout(() => assert.fail('three minutes were not enough'), 180_000);
  await benchmarks[name](server).finally(() => server.dispose());
  clearTimeout(deadline);
}
