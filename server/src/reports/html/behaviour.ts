// This code runs in the reader's browser. The page gets the source of these functions, so each must be listed in
// BEHAVIOUR, use nothing else from a module, and give no name to an inner function (a compiler may wrap those).

const FUNCTIONS = [listen, sortBy, filterRows, openScorecard];
export const BEHAVIOUR = `${FUNCTIONS.map(String).join('\n')}\n${listen.name}();`;

function listen(): void {
  const table = document.querySelector('table');
  const search = document.querySelector('input');
  const choice = document.querySelector('select');
  const dialog = document.querySelector('dialog');
  if (!table || !search || !choice || !dialog) return;
  const rows = [...table.querySelectorAll<HTMLTableRowElement>('tbody tr')];

  document.addEventListener('input', () => filterRows(rows, search.value, choice.value));
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element)) return;
    const heading = target.closest<HTMLTableCellElement>('thead th');
    const card = target.closest('tr')?.dataset.card;
    const filter = target.closest('button')?.dataset.filter;
    if (heading) sortBy(heading, rows);
    if (card) openScorecard(dialog, card);
    if (target === dialog || target.matches('.close')) dialog.close();
    if (!filter) return;
    choice.value = filter;
    filterRows(rows, search.value, filter);
    choice.focus();
  });
}

function sortBy(heading: HTMLTableCellElement, rows: HTMLTableRowElement[]): void {
  const reversed = heading.ariaSort === 'ascending' ? 'descending' : 'ascending';
  const order = heading.ariaSort ? reversed : (heading.dataset.first ?? 'ascending');
  for (const other of document.querySelectorAll('[aria-sort]')) other.removeAttribute('aria-sort');
  heading.ariaSort = order;

  const collator = new Intl.Collator(undefined, { numeric: true });
  const keys = new Map(rows.map((row) => [row, row.cells[heading.cellIndex]?.dataset.key ?? '']));
  rows.sort((first, second) => {
    const [a = '', b = ''] = [keys.get(first), keys.get(second)];
    const difference = heading.cellIndex === 0 ? collator.compare(a, b) : Number(a) - Number(b);
    return order === 'ascending' ? difference : -difference;
  });
  const body = document.querySelector('tbody');
  body?.replaceChildren();
  for (const row of rows) body?.append(row);
}

function filterRows(rows: readonly HTMLTableRowElement[], text: string, tag: string): void {
  const words = text.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const name = row.cells[0]?.textContent.toLowerCase() ?? '';
    const tagged = !tag || row.dataset.tags?.split(' ').includes(tag);
    row.hidden = !tagged || !words.every((word) => name.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  document.querySelector('output')?.replaceChildren(shown < rows.length ? `${shown} of ${rows.length}` : '');
}

function openScorecard(dialog: HTMLDialogElement, card: string): void {
  const sheet = dialog.querySelector('div');
  // Written by `scorecard`, which escapes all of a skill's text.
  if (sheet) sheet.innerHTML = document.getElementById(card)?.textContent ?? '';
  dialog.showModal();
  dialog.scrollTo(0, 0);
}
