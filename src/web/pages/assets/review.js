// Steps through a review, and fetches the coach's remarks once they are ready.
import { element, reportTrouble, words } from './notices.js';
import { refusalOf, succeeded } from './requests.js';
import { onStepKey, showAddress } from './stepping.js';
import { leaveVariation } from './why.js';

/** Many reviews take no time, so the first pause is short. Each is longer than the last, up to the longest. */
const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 400;
const PAUSE_AFTER_FAILURE_MS = 2000;

const review = element('review');
const total = () => Number(review.dataset.total);
let step = Number(review.dataset.shown);
/** Whether the reader has picked a step. Until then the coach may. */
let picked = review.hasAttribute('data-asked');

function draw() {
  step = Math.max(0, Math.min(step, total()));
  for (const part of review.querySelectorAll('[data-step]')) {
    part.toggleAttribute('hidden', Number(part.getAttribute('data-step')) !== step);
  }
  for (const mark of review.querySelectorAll('[data-from]')) {
    mark.toggleAttribute('hidden', Number(mark.getAttribute('data-from')) > step);
  }
  for (const move of element('moves').querySelectorAll('a')) {
    move.ariaCurrent = Number(move.dataset.go) === step ? 'step' : null;
  }
  for (const id of ['first', 'back']) element(id).ariaDisabled = step === 0 ? 'true' : null;
  for (const id of ['forward', 'last']) element(id).ariaDisabled = step === total() ? 'true' : null;
  for (const field of review.querySelectorAll('input[name=move]')) field.setAttribute('value', String(step));
  element('count').textContent = words('count', step);
  document.getElementById('now')?.setAttribute('d', `M${step} -100V100`);
}

function showCurrentMove() {
  const list = element('moves');
  const move = list.querySelector('[aria-current]');
  const top = move instanceof HTMLElement ? move.offsetTop + move.offsetHeight / 2 : 0;
  list.scrollTop = top - list.clientHeight / 2;
}

/** @param {string} where A step's number, or the way to one. */
function go(where) {
  /** @type {Record<string, number | undefined>} */
  const ways = { first: 0, back: step - 1, forward: step + 1, last: total() };
  step = ways[where] ?? Number(where);
  picked = true;
  leaveVariation();
  draw();
  showAddress(`${review.dataset.here}&move=${step}`);
}

onStepKey((where) => {
  go(where);
  showCurrentMove();
});

review.addEventListener('click', (click) => {
  if (!(click.target instanceof Element) || click.ctrlKey || click.metaKey || click.shiftKey) return;
  const link = click.target.closest('[data-go]');
  const graph = click.target.closest('#graph')?.getBoundingClientRect();
  if (link) go(String(link.getAttribute('data-go')));
  else if (graph) go(String(Math.round(((click.clientX - graph.left) / graph.width) * total())));
  else return;
  click.preventDefault();
  // The list holds still under the finger that is using it.
  if (!click.target.closest('#moves')) showCurrentMove();
});

/** @param {number} pause */
function awaitCoach(pause) {
  if (!document.getElementById('progress')) return;
  setTimeout(() => htmx.ajax('GET', String(review.dataset.here), { source: review }), pause);
}

let pause = FIRST_PAUSE_MS;

review.addEventListener('htmx:after:swap', ({ target }) => {
  if (target !== review || document.getElementById('progress')) return;
  if (!picked) step = Number(element('coach').dataset.opening);
  draw();
  if (!picked) showCurrentMove();
});

review.addEventListener('htmx:finally:request', ({ target, detail: { ctx } }) => {
  if (target !== review) return;
  const refusal = !succeeded(ctx) && Number(ctx.response?.status) < 500 && refusalOf(ctx);
  reportTrouble(succeeded(ctx) ? '' : refusal || words('down'));
  if (refusal) element('progress').remove();
  pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS);
  awaitCoach(succeeded(ctx) ? pause : PAUSE_AFTER_FAILURE_MS);
});

showCurrentMove();
awaitCoach(pause);
