import assert from 'node:assert/strict';
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';

// Each folder may import from itself and from those before it.
const ENGINE = [
  'text/',
  'markdown/',
  'skill/',
  'hosts/',
  'measures/',
  'suppressions/comments',
  'rules/',
  'rubrics/',
].map((name) => `shared/src/${name}`);
const SERVER = ['workspace', 'judge', 'reports', 'lsp', 'cli'].map((name) => `server/src/${name}/`);
const PURE_BUILTINS = ['node:path', 'node:util'];
const CONSTANTS = ['shared/src/limits.ts', 'shared/src/settings.ts'];

const imports = ['shared/src', 'server/src', 'client/src'].flatMap((root) =>
  fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => importsOf(path.posix.join(root, name.replaceAll('\\', '/')))),
);

function importsOf(from) {
  const statements = fs.readFileSync(from, 'utf8').matchAll(/(?:^(?:import|export|\}).* from |\bimport\()'([^']+)'/gm);
  return Array.from(statements, ([, name]) => ({
    from,
    to: name.startsWith('.') ? path.posix.join(path.posix.dirname(from), name).replace(/\.js$/, '.ts') : name,
  }));
}

function assertNone(within, isWrong) {
  const considered = imports.filter(({ from }) => from.startsWith(within));
  assert.ok(considered.length > 0);
  assert.deepEqual(considered.filter(isWrong), []);
}

/** What lies in no listed folder stands above them all. */
const rankIn = (layers, file) => layers.findIndex((layer) => file.startsWith(layer)) >>> 0;

describe('the layers', () => {
  it('keep the engine free of files, processes, the network and the editor', () => {
    assertNone(
      'shared/',
      ({ to }) =>
        (isBuiltin(to) && !PURE_BUILTINS.includes(to)) || /^(server\/|client\/|vscode|openai|@anthropic)/.test(to),
    );
  });

  it('point one way in the engine', () => {
    assertNone(
      'shared/',
      ({ from, to }) =>
        to.startsWith('shared/') && !CONSTANTS.includes(to) && rankIn(ENGINE, to) > rankIn(ENGINE, from),
    );
  });

  it('point one way in the server', () => {
    assertNone(
      'server/',
      ({ from, to }) =>
        to.startsWith('client/') || (to.startsWith('server/') && rankIn(SERVER, to) > rankIn(SERVER, from)),
    );
  });

  it('give the client nothing but the protocol', () => {
    assertNone('client/', ({ to }) => /^(shared|server)\//.test(to) && to !== 'shared/src/protocol.ts');
  });
});
