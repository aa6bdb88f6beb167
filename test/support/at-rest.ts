// What an editor shows once the server has caught up.
import assert from 'node:assert/strict';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { REQUESTS } from '../../shared/src/protocol.js';
import type { Editor } from './lsp.js';

const [PATIENCE_MS, INTERVAL_MS] = [5_000, 20];

const fileOf = (editor: Editor, uri: string) =>
  path.relative(editor.folder, fileURLToPath(uri)).replaceAll(path.sep, '/');

/** The paths in the Skills view. */
export async function listedSkills(editor: Editor) {
  return (await editor.request(REQUESTS.skills)).map(({ uri }) => fileOf(editor, uri)).sort();
}

/** All that Problems holds, each with its file. */
export function problemsIn(editor: Editor) {
  const latest = new Map(
    editor.sent('textDocument/publishDiagnostics').map(({ uri, diagnostics }) => [uri, diagnostics]),
  );
  return [...latest].flatMap(([uri, diagnostics]) =>
    diagnostics.map((each) => ({ ...each, file: fileOf(editor, uri) })),
  );
}

/** The server does not say when it is done, so this looks again until it is right or patience ends. */
export async function assertSettles(look: () => unknown, expected: unknown) {
  const end = performance.now() + PATIENCE_MS;
  let seen = await look();
  while (!isDeepStrictEqual(seen, expected) && performance.now() < end) seen = await setTimeout(INTERVAL_MS).then(look);
  assert.deepEqual(seen, expected);
}
