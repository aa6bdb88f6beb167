import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import GithubSlugger from 'github-slugger';
import { generatedFiles } from '../scripts/docs/files.js';
import { parseSections } from '../shared/src/markdown/sections.js';
import { PROJECT, read } from './support/cli.js';

const pages = fs
  .readdirSync(path.join(PROJECT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => path.join('docs', name));
const sectionsOf = (page) => parseSections(read(PROJECT, page), 0).map(({ section }) => section);

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return sectionsOf(page).flatMap(({ heading }) => (heading ? slugger.slug(heading.title) : []));
}

describe('the docs', () => {
  it('are current where they are generated (npm run docs renews them)', () => {
    const stale = Object.entries(generatedFiles()).filter(([file, text]) => read(PROJECT, file) !== text);
    assert.deepEqual(
      stale.map(([file]) => file),
      [],
    );
  });

  it('link only to files and headings that exist', () => {
    const links = ['README.md', ...pages].flatMap((page) =>
      sectionsOf(page).flatMap((section) => section.links.map(({ url }) => ({ page, url }))),
    );
    const broken = links.filter(({ page, url }) => {
      const [file, anchor] = url.split('#');
      const target = file ? path.join(path.dirname(page), file) : page;
      if (/^https?:/.test(url)) return false;
      return !fs.existsSync(path.join(PROJECT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    assert.deepEqual(broken, []);
  });
});
