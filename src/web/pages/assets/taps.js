// Drops the taps that could only be refused, or that were not meant for what they hit. Shows that a tap which
// leads to another page has been taken, since that page may take a while.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

/**
 * @typedef {object} Tap
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {string} [series] The name of a control, such as the board, that takes quick taps.
 */

/**
 * The tap before this one. It is kept for the tab, because it may have opened this page.
 * @param {Tap} tap
 * @returns {Tap | null}
 */
function exchangeTap(tap) {
  try {
    const before = JSON.parse(sessionStorage.getItem('tap') ?? 'null');
    sessionStorage.setItem('tap', JSON.stringify(tap));
    return before;
  } catch {
    return null; // The browser keeps nothing for this site.
  }
}

/**
 * @param {MouseEvent} click
 * @param {Element} control
 */
function isSecondHalfOfDoubleTap(click, control) {
  const byKeyboard = click.detail === 0;
  if (byKeyboard) return false;
  const repeats = control.closest('[data-repeats]');
  const series = repeats?.id || repeats?.getAttribute('data-repeats') || undefined;
  const tap = { time: Date.now(), x: click.clientX, y: click.clientY, series };
  const before = exchangeTap(tap);
  if (!before || (series && series === before.series)) return false;
  const near = Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_TAP_PIXELS;
  return near && Math.abs(tap.time - before.time) < DOUBLE_TAP_MS;
}

document.addEventListener(
  'click',
  (click) => {
    const control = click.target instanceof Element && click.target.closest('button, a');
    if (!control) return;
    const question = control.getAttribute('data-confirm');
    const unmeant = isSecondHalfOfDoubleTap(click, control) || control.closest('[aria-disabled]');
    if (unmeant || (question && !confirm(question))) {
      click.preventDefault();
      click.stopPropagation();
    }
  },
  { capture: true },
);

/** @type {Element | null} */
let leavingBy = null;

/** @param {Element | null} button */
function showLeaving(button) {
  leavingBy?.removeAttribute('data-pending');
  leavingBy = button;
  leavingBy?.toggleAttribute('data-pending', true);
}

// A script that sends a form itself has prevented the default by now, and marks the button itself.
document.addEventListener('submit', (event) => {
  if (event.defaultPrevented) return;
  showLeaving(event.submitter);
  // Not every browser tells of its Stop button.
  Reflect.get(window, 'navigation')?.addEventListener('navigateerror', () => showLeaving(null), { once: true });
});
// Going back may bring the page as it was left.
addEventListener('pageshow', (event) => event.persisted && showLeaving(null));
