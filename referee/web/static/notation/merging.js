// Puts together two texts that were both made from a third.

import { linesOf, textOf } from "./lines.js";

/** For each old line whether it is `kept`, and the lines that are `added` above it or at the end. As many as can be are kept. */
function changes(old, now) {
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === now[start]) start += 1;
  while (start + end < Math.min(old.length, now.length) && old[old.length - 1 - end] === now[now.length - 1 - end]) end += 1;
  const [rows, columns] = [old.length - end - start, now.length - end - start];
  const most = Array.from({ length: rows + 1 }, () => new Uint16Array(columns + 1));
  const isSame = (row, column) => old[start + row] === now[start + column];
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = columns - 1; column >= 0; column--) most[row][column] = isSame(row, column) ? most[row + 1][column + 1] + 1 : Math.max(most[row + 1][column], most[row][column + 1]);
  }
  const [kept, added] = [old.map(() => true), [...old, null].map(() => [])];
  for (let row = 0, column = 0; row < rows || column < columns; ) {
    if (row < rows && column < columns && isSame(row, column)) [row, column] = [row + 1, column + 1];
    else if (column < columns && (row === rows || most[row][column + 1] >= most[row + 1][column])) added[start + row].push(now[start + column++]);
    else kept[start + row++] = false;
  }
  return { kept, added };
}

/** Every line that either has added is in the `text`, and none that either has taken out. It `clashes` if they added different lines at one place. */
export function merged(base, one, other) {
  if (other === base) return { text: one };
  const old = linesOf(base);
  const [first, second] = [one, other].map((text) => changes(old, linesOf(text)));
  const added = first.added.map((some, at) => [some, second.added[at]].sort((a, b) => b.length - a.length));
  const repeats = ([longer, shorter]) => shorter.every((line, at) => line === longer[at]);
  const lines = [...old, null].flatMap((line, at) => [...(repeats(added[at]) ? added[at][0] : [...first.added[at], ...second.added[at]]), ...(first.kept[at] && second.kept[at] ? [line] : [])]);
  return { text: textOf(lines), clashes: !added.every(repeats) };
}
