const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** An opening library as an SGF, with up to four replies to each move. Each has a row of its own, so none wins. */
export function library(nodes, size = 15) {
  const variation = (depth, weight, index) => {
    const replies = Math.min(4, weight - 1);
    const share = (reply) => Math.floor((weight - 1 + reply) / replies);
    const rest = Array.from({ length: replies }, (_, reply) => variation(depth + 1, share(reply), reply));
    return `(;${'BW'[depth % 2]}[${LETTERS[4 + index * 2]}${LETTERS[depth]}]${rest.join('')})`;
  };
  return `(;GM[4]SZ[${size}]${variation(0, nodes - 1, 0)})`;
}
