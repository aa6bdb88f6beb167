import assert from 'node:assert/strict';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { DISK } from '../../server/src/files/store.js';
import { uriOf } from '../../server/src/lsp/convert/uris.js';
import { OpenFiles } from '../../server/src/lsp/state/open-files.js';
import { LiveReading } from '../../server/src/project/live-reading.js';
import { documentOf } from '../../shared/src/skill/document.js';
import { tempFolder } from '../support/folders.js';
import { BUNDLED, HARBOURS, HARBOURS_TEXT, SKILL } from './fixtures.js';

describe('what the server reuses', () => {
  it('keeps a bundle that reads the same again, and the sections that an edit left alone', () => {
    const folder = tempFolder(BUNDLED);
    const openFiles = new OpenFiles();
    const files = new LiveReading(new Files(DISK, openFiles.buffers).part(), path.join(folder, SKILL), folder);
    const sections = () => documentOf(files.source.bundle.files.get('references/harbours.md')).sections;
    const { bundle } = files.source;
    files.changedOnDisk();
    assert.equal(files.source.bundle, bundle);

    const [title] = sections();
    const text = HARBOURS_TEXT.replace('12', '14');
    openFiles.open({ uri: uriOf(path.join(folder, HARBOURS)), languageId: 'markdown', version: 1, text });
    files.typedIn(path.join(folder, HARBOURS));
    assert.equal(sections()[0].section, title.section);
    assert.match(sections()[1].section.text, /Add 14/);
  });
});
