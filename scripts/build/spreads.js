// The V8 of Node 20 gives each result of `{ ...a, more }` a hidden class of its own if `more` is a new key. That is ten
// times as slow to make, and slows all code that reads it. With an empty spread in front, the results share one class.
import { parse } from 'acorn';

/** @param {string} script */
export function withFastSpreads(script) {
  const starts = [];
  /** @type {unknown[]} */
  const waiting = [parse(script, { ecmaVersion: 'latest' })];
  while (waiting.length > 0) {
    const node = /** @type {import('acorn').AnyNode} */ (waiting.pop());
    if (node.type === 'ObjectExpression' && node.properties.length > 1 && node.properties[0].type === 'SpreadElement')
      starts.push(node.properties[0].start);
    for (const child of Object.values(node)) if (child && typeof child === 'object') waiting.push(child);
  }
  starts.sort((a, b) => a - b);
  return [0, ...starts].map((start, i) => script.slice(start, starts[i])).join('...{},');
}
