import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { CLI, PROJECT } from '../support/cli.js';
import { skillText } from '../support/examples.js';
import { tempFolder } from '../support/folders.js';
import { findTool } from './support/tools.js';

const DESCRIPTION = 'Finds launch windows in a tide table. Use when: the user plans a kayak trip.';

describe('Neovim, set up as the manual says', () => {
  const [, setUp] = /```lua\n([^]*?)```/.exec(fs.readFileSync(path.join(PROJECT, 'docs/editors.md'), 'utf8'));
  const folder = tempFolder({
    'init.lua': setUp,
    'tide-tables/SKILL.md': skillText({ header: `description: ${DESCRIPTION}` }),
  });
  const skill = path.join(folder, 'tide-tables/SKILL.md');
  let seen;

  before(async () => {
    fs.symlinkSync(CLI, path.join(folder, 'skillgauge'));
    const script = [path.join(import.meta.dirname, 'neovim.lua'), path.join(folder, 'init.lua'), skill];
    const env = { ...process.env, XDG_STATE_HOME: folder, PATH: `${folder}${path.delimiter}${process.env.PATH}` };
    const run = promisify(execFile)(findTool('nvim'), ['--clean', '--headless', '-l', ...script], { env });
    seen = JSON.parse((await run).stdout.split('\n').at(-1));
  });

  it('shows a diagnostic', () => assert.deepEqual(seen.diagnostic, { source: 'skillgauge', line: 3 }));

  it('applies its fix', () => assert.match(fs.readFileSync(skill, 'utf8'), /^description: (["'])Finds .* trip\.\1$/m));

  it('shows a lens whose score rises with the fix', () => {
    const [before, after] = [seen.before, seen.after].map((title) => Number(/(\d+)\/120/.exec(title)[1]));
    assert.ok(after > before, `${seen.before} became ${seen.after}`);
  });

  it("runs a dimension's lens through the server", () =>
    assert.match(seen.offered.join('\n'), /Knowledge Delta[^]*1: /));
});
