// Work is counted, never timed. `npm run bench` has the times.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Announcer } from '../../server/src/lsp/announcer.js';
import { clientOf } from '../../server/src/lsp/client.js';
import { uriOf } from '../../server/src/lsp/convert/uris.js';
import { followChanges } from '../../server/src/lsp/features/sync.js';
import { LiveSkill } from '../../server/src/lsp/state/live-skill.js';
import { Pace } from '../../server/src/lsp/state/pace.js';
import { Problems } from '../../server/src/lsp/state/problems.js';
import { Workspace } from '../../server/src/lsp/state/workspace.js';
import { resolveConfig } from '../../shared/src/config/resolve.js';
import { skill } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { CAPABILITIES } from '../support/lsp.js';

const namesOf = (count) => Array.from({ length: count }, (_, i) => `tides-${i}`);
const stops: (() => void)[] = [];

/** The server's state in this process, behind a connection that only keeps the handlers. */
function serverIn(folder) {
  const handlers = {};
  const sink = () => new Proxy(() => undefined, { get: sink });
  const connection = new Proxy(
    {},
    { get: (_, name) => (String(name).startsWith('on') ? (handler) => (handlers[name] = handler) : sink()) },
  );
  const client = clientOf({ capabilities: CAPABILITIES });
  const workspace = new Workspace(new Pace());
  workspace.roots.change([uriOf(folder)], []);
  const session = {
    connection,
    client,
    workspace,
    problems: new Problems(connection, client, workspace.openFiles),
    survey: {},
  };
  const announcer = new Announcer(session);
  followChanges(session, announcer);
  stops.push(() => [announcer, workspace].forEach((part) => part.stop()));
  const uri = (file) => uriOf(path.join(folder, file));
  return {
    open(file) {
      const text = fs.readFileSync(path.join(folder, file), 'utf8');
      handlers.onDidOpenTextDocument({ textDocument: { uri: uri(file), languageId: 'skill', version: 1, text } });
    },
    close: (file) => handlers.onDidCloseTextDocument({ textDocument: { uri: uri(file) } }),
    write(file, text) {
      writeFiles(folder, { [file]: text });
      return callsOf(fs, 'openSync', () => {
        handlers.onDidChangeWatchedFiles({ changes: [{ uri: uri(file), type: 2 }] });
        announcer.catchUp();
      });
    },
  };
}

function callsOf(owner, method, work) {
  const original = owner[method];
  let calls = 0;
  owner[method] = function (...given) {
    calls++;
    return original.apply(this, given);
  };
  try {
    work();
  } finally {
    owner[method] = original;
  }
  return calls;
}

describe('as a workspace grows', () => {
  afterEach(() => stops.splice(0).forEach((stop) => stop()));

  it('closing a document does not check the others again', () => {
    const files = Object.fromEntries(namesOf(30).map((name) => [`${name}/SKILL.md`, skill(name)]));
    const server = serverIn(tempFolder(files));
    for (const file of Object.keys(files)) server.open(file);
    assert.ok(callsOf(LiveSkill.prototype, 'check', () => Object.keys(files).forEach(server.close)) <= 30);
  });

  it('a change to one file of a large skill does not read the others again', () => {
    const pages = Object.fromEntries(namesOf(200).map((name) => [`pages/${name}.md`, name]));
    const server = serverIn(
      tempFolder({ ...pages, '.git/HEAD': '', '.gitignore': '*.log', 'run.log': '', 'SKILL.md': skill('tides') }),
    );
    server.open('SKILL.md');
    for (const file of ['run.log', 'new.log', 'pages/tides-0.md']) assert.ok(server.write(file, 'Dover') < 10, file);
  });

  it('a skill is not tried against every entry of the config', () => {
    let reads = 0;
    const counted = (key, value, rest) => Object.defineProperty(rest, key, { get: () => ++reads && value });
    const config = {
      overrides: namesOf(200).map((name) => counted('paths', [`skills/${name}`], { rubric: 'audit' })),
      suppressions: namesOf(200).map((name) => counted('skill', `skills/${name}`, { rule: 'missing-file' })),
    };
    for (const name of namesOf(200))
      assert.equal(resolveConfig(config, `skills/${name}/SKILL.md`).settings.rubric, 'audit');
    assert.ok(reads < 200 * 10, String(reads));
  });
});
