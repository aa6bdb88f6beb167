// The pages of the VS Code walkthrough are the sections of docs/guide.md.
import fs from 'node:fs';
import { slug } from 'github-slugger';

export function pages(): Record<string, string> {
  const [, ...sections] = fs.readFileSync(new URL('../../docs/guide.md', import.meta.url), 'utf8').split(/^## /m);
  return Object.fromEntries(
    sections.map((section) => [
      `media/walkthrough/${slug(section.split('\n', 1).join())}.md`,
      // The extension has no other page to link to.
      `# ${section.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').trimEnd()}\n`,
    ]),
  );
}
