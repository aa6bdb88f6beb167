import assert from 'node:assert/strict';
import { isKeyWithin, keyOfUri, pathOf, uriOf } from '../../server/src/lsp/convert/uris.js';

const WINDOWS = true;
const POSIX = false;

describe('URIs and paths', () => {
  it('reads every spelling of a Windows drive as one', () => {
    for (const drive of ['c:', 'C:', 'c%3A', 'C%3a'])
      assert.equal(pathOf(`file:///${drive}/My%20Skills/SKILL.md`, WINDOWS), 'C:\\My Skills\\SKILL.md');
  });

  it('goes there and back', () => {
    for (const [file, windows] of [
      ['C:\\skills\\潮 #1 100%\\SKILL.md', WINDOWS],
      ['\\\\server\\share\\skills\\SKILL.md', WINDOWS],
      ['C:\\', WINDOWS],
      ['/skills/潮 #1? 100%/SKILL.md', POSIX],
      ['/', POSIX],
    ] as const)
      assert.equal(pathOf(uriOf(file, windows), windows), file);
  });

  it('drops a folder’s last slash and forgives a bare percent sign', () => {
    assert.equal(pathOf('file:///c:/skills/', WINDOWS), 'C:\\skills');
    assert.equal(pathOf('file:///skills/100%/', POSIX), '/skills/100%');
  });

  it('ignores letter case on Windows only', () => {
    assert.equal(keyOfUri('file:///c%3A/Repo/SKILL.md', WINDOWS), keyOfUri('file:///C:/repo/skill.md', WINDOWS));
    assert.notEqual(keyOfUri('file:///Repo/SKILL.md', POSIX), keyOfUri('file:///repo/SKILL.md', POSIX));
  });

  it('gives no path for what is no file', () => {
    for (const uri of ['untitled:Untitled-1', 'git:/repo/SKILL.md?HEAD', 'file://elsewhere/SKILL.md', ''])
      assert.equal(pathOf(uri, POSIX), undefined);
  });

  it('tells a folder from one whose name only starts like it', () => {
    assert.ok(isKeyWithin('c:\\tide', 'c:\\tide\\skill.md', WINDOWS) && isKeyWithin('c:\\', 'c:\\tide', WINDOWS));
    assert.ok(!isKeyWithin('c:\\tide', 'c:\\tide-tables', WINDOWS) && !isKeyWithin('/tide', '/tides', POSIX));
  });
});
