/**
 * Makes the children of `shown` like those of `fresh`, changing only what differs, so that focus, scroll and open
 * groups outlast an update. An element with a `data-key` stands only for another with that key.
 */
export function patchChildren(shown: Element, fresh: Element): void {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const child of Array.from(shown.childNodes)) if (!keys.has(keyOf(child))) child.remove();
  let next = shown.firstChild;
  for (const child of wanted) {
    let match = next;
    while (match && keyOf(match) !== keyOf(child)) match = match.nextSibling;
    if (match === next) next = next?.nextSibling ?? null;
    if (!match || match.nextSibling !== next) shown.insertBefore(match ?? child, next);
    if (match) patch(match, child);
  }
  while (shown.childNodes.length > wanted.length) shown.lastChild?.remove();
}

function patch(shown: Node, fresh: Node): void {
  if (!(shown instanceof Element && fresh instanceof Element)) {
    if (shown.textContent !== fresh.textContent) shown.textContent = fresh.textContent;
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Once a group is on the page, whether it is open is the reader's choice.
    if (name === 'open' || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  patchChildren(shown, fresh);
}

function keyOf(node: Node): string {
  return `${node.nodeName} ${node instanceof HTMLElement ? (node.dataset.key ?? '') : ''}`;
}
