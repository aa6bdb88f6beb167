// What the server spends on closing many documents, and on a watcher's events in a very large skill.
import { setTimeout } from 'node:timers/promises';
import { markdownTable } from '../../shared/src/text/escape.js';
import { skill } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { closeEditors, startEditor } from '../support/lsp.js';

const EVENTS = 10;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function closing(count) {
  const names = Array.from({ length: count }, (_, i) => `tides-${i}`);
  const editor = await startEditor(Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skill(name)])));
  for (const name of names) editor.open(`${name}/SKILL.md`);
  await editor.request('workspace/symbol', { query: '' });
  await setTimeout(1_000);
  const ms = await timed(() => {
    for (const name of names) editor.close(`${name}/SKILL.md`);
    return editor.request('workspace/symbol', { query: '' });
  });
  return [`Closing ${count} documents`, ms.toFixed(0)];
}

async function events() {
  const sources = Array.from({ length: 100_000 }, (_, i) => [`src/${i % 500}/${i}.txt`, 'x']);
  const own = { '.git/HEAD': '', '.gitignore': '*.log', 'run.log': '', 'SKILL.md': skill('tides') };
  const editor = await startEditor({ ...Object.fromEntries(sources), ...own });
  editor.open('SKILL.md');
  await editor.request('workspace/symbol', { query: '' });
  const rows: string[][] = [];
  for (const [label, file] of Object.entries({ 'an ignored log': 'run.log', 'a bundled file': 'src/0/0.txt' })) {
    const ms = await timed(async () => {
      for (let i = 0; i < EVENTS; i++) {
        writeFiles(editor.folder, { [file]: String(i) });
        editor.watched(file);
        await editor.lensTitles('SKILL.md');
      }
    });
    rows.push([`A change to ${label}, with SKILL.md at the root of 100,000 files`, (ms / EVENTS).toFixed(0)]);
  }
  return rows;
}

export async function benchEvents() {
  const rows = [await closing(20), await closing(200), ...(await events())];
  closeEditors();
  return markdownTable(['Work', 'ms'], rows);
}
