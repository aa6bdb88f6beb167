// Writes references of many kinds, and follows them as Markdown, a shell, Python and Node would, without the engine.
import fs from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';

export const SKILL = 'skills/tide-tables';
const PAGES = ['references/harbours.md', 'references/notes.md', 'references/deep/ports.md', 'notes.md', 'README.md'];
const PYTHON = ['scripts/run.py', 'scripts/tide_math.py', 'scripts/lib/clock.py'];
const SHELL = ['scripts/start.sh', 'scripts/lib/env.sh'];
const NODE = ['scripts/chart.js', 'scripts/lib/draw.js'];
export const BUNDLED = [...PAGES, ...PYTHON, ...SHELL, ...NODE, 'assets/config.json'];
export const SECTIONS = ['## Setup', '## Ports', '## Ending'];
const MARKDOWN = ['SKILL.md', 'SKILL.md', 'SKILL.md', ...PAGES];
const OUTSIDE = ['../../README.md', '../knots/SKILL.md'];
const HEADINGS = ['SKILL.md#setup', 'SKILL.md#ports', 'SKILL.md#details', 'SKILL.md#details-1', 'SKILL.md#details-2'];

const relative = (from, to) => path.posix.relative(path.posix.dirname(`/${SKILL}/${from}`), `/${SKILL}/${to}`);
const dotted = (file) => file.replace(/\.py$/, '').replaceAll('/', '.');
const unquoted = (command) => /^(?:"[^"]*"|[^\s"()])+/.exec(command)?.[0].replaceAll('"', '');
const piece = (line, pattern) => pattern.exec(line)?.[1] ?? '';
const asModule = (folder, name) => path.join(folder, `${name.replaceAll('.', '/')}.py`);
const linked = ({ folder, file }, url) =>
  url.startsWith('#') ? file + url : path.join(folder, decodeURIComponent(url));

/** Where each may stand, what it may lead to, how it is written with its mark, and how it is read. */
export const KINDS = {
  link: {
    from: [...MARKDOWN, ...OUTSIDE],
    to: [...BUNDLED, ...HEADINGS],
    write: (from, to, mark) =>
      `- See [this](${from === 'SKILL.md' ? to.replace(from, '') : relative(from, to)} "a title") ${mark}`,
    read: (line, place) => linked(place, nodesOf(line).find(({ type }) => type === 'link')?.url ?? ''),
  },
  definition: {
    from: MARKDOWN,
    to: [...PAGES, ...HEADINGS],
    write: (from, to, mark) => `See [this][to-${mark.slice(3)}] ${mark}`,
    atEnd: (from, to, mark) => `[to-${mark.slice(3)}]: <${relative(from, to)}>`,
    read: (line, place) => {
      const label = piece(line, /\]\[(.*?)\]/);
      return linked(
        place,
        nodesOf(place.text).find((node) => node.type === 'definition' && node.label === label)?.url ?? '',
      );
    },
  },
  footnote: {
    from: ['SKILL.md'],
    to: PAGES,
    write: (_from, _to, mark) => `Mind the tide.[^n${mark.slice(3)}] ${mark}`,
    atEnd: (from, to, mark) => `[^n${mark.slice(3)}]: From [a page](${relative(from, to)}).`,
    read: (line, place) =>
      linked(place, piece(place.text.split(`${piece(line, /(\[\^\w+\])/)}: `)[1] ?? '', /\]\((.*?)\)/)),
  },
  image: {
    from: [...MARKDOWN, ...OUTSIDE],
    to: BUNDLED,
    write: (from, to, mark) => `> <img src="${relative(from, to)}"> ${mark}`,
    read: (line, place) => linked(place, piece(line, /src="(.*?)"/)),
  },
  path: {
    from: MARKDOWN,
    to: BUNDLED.filter((file) => file.includes('/')),
    write: (_from, to, mark) => `Read \`${to}\` first. ${mark}`,
    read: (line, { skill }) => path.join(skill, piece(line, /`(.*)`/)),
  },
  command: {
    from: MARKDOWN,
    to: PYTHON,
    write: (_from, to, mark) => `\`\`\`bash\npython ${to} --port dover # ${mark}\n\`\`\``,
    read: (line, { skill }) => path.join(skill, unquoted(piece(line, /python (.*)/))),
  },
  commandFromTop: {
    from: [...OUTSIDE, 'SKILL.md'],
    to: SHELL,
    write: (_from, to, mark) => `Run \`bash ${SKILL}/${to} now\`. ${mark}`,
    read: (line, { top }) => path.join(top, unquoted(piece(line, /bash (.*)`/))),
  },
  module: {
    from: MARKDOWN,
    to: PYTHON,
    write: (_from, to, mark) => `Run \`python -m ${dotted(to)} dover\`. ${mark}`,
    read: (line, { skill }) => asModule(skill, piece(line, /-m (\S+)/)),
  },
  fromImport: {
    from: PYTHON,
    to: PYTHON,
    write: (_from, to, mark) => `from ${dotted(to)} import height  # ${mark}`,
    read: (line, { skill }) => asModule(skill, piece(line, /from ([\p{L}_.]+) import/u)),
  },
  plainImport: {
    from: ['scripts/run.py'],
    to: ['scripts/tide_math.py'],
    write: (_from, _to, mark) => `import tide_math  # ${mark}`,
    read: (line, { folder }) => asModule(folder, piece(line, /import ([\p{L}_.]+)(?:(?<= tide_math)| as tide_math) /u)),
  },
  besideShell: {
    from: SHELL,
    to: [...PYTHON, 'assets/config.json'],
    write: (from, to, mark) => `cat "$(dirname "$0")/${relative(from, to)}" # ${mark}`,
    read: (line, { folder }) => path.join(folder, piece(line, /\)\/(.*)"/)),
  },
  besidePython: {
    from: PYTHON,
    to: ['assets/config.json', ...SHELL],
    write: (from, to, mark) =>
      `open(Path(__file__).parent / "${relative(from, to).replaceAll('/', '" / "')}")  # ${mark}`,
    read: (line, { folder }) => path.join(folder, ...Array.from(line.matchAll(/"(.*?)"/g), (match) => match[1])),
  },
  require: {
    from: NODE,
    to: NODE,
    write: (from, to, mark) => `require('./${relative(from, to).replace('.js', '')}'); // ${mark}`,
    read: (line, { folder }) => path.join(folder, `${piece(line, /'(\..*)'/)}.js`),
  },
};
const KIND_NAMES = Object.keys(KINDS);

/** Every file says which it is in a line `is-NAME`, and so does every heading. */
export function repositoryWith(references) {
  const parts = new Map();
  const add = (place, text) => text && parts.set(place, [...(parts.get(place) ?? []), text]);
  for (const [i, { kind, from, to, section }] of references.entries()) {
    const { from: holders, to: targets, write, atEnd } = KINDS[kind];
    const [holder, target] = [holders[from % holders.length], targets[to % targets.length]];
    const mark = `ref${100 * (i + 1) + KIND_NAMES.indexOf(kind)}`;
    const sectionOf = (number) => (holder === 'SKILL.md' ? SECTIONS[number % SECTIONS.length] : holder);
    add(sectionOf(section), write(holder, target, mark));
    add(sectionOf(from + to), atEnd?.(holder, target, mark));
  }
  const textOf = (place, gap = '\n\n') => (parts.get(place) ?? []).join(gap);
  const header = (name) => `---\nname: ${name}\ndescription: Plans launches. Use when asked for ${name}.\n---\n\n`;
  const sections = SECTIONS.map((heading, i) => `${heading}\n\n${textOf(heading)}\n\n### Details\n\nis-details-${i}`);
  return {
    '.git/HEAD': '',
    'README.md': `${textOf('../../README.md')}\n`,
    'skills/knots/SKILL.md': `${header('knots')}${textOf('../knots/SKILL.md')}\n`,
    [`${SKILL}/SKILL.md`]: `${header('tide-tables')}# Tides\n\n${sections.join('\n\n')}\n`,
    ...Object.fromEntries(BUNDLED.map((file, i) => [`${SKILL}/${file}`, `is-${i}\n\n${textOf(file)}\n`])),
  };
}

/** By mark: what the file or heading at its end says it is. */
export function whereEachLeads(top: string) {
  const skill = path.dirname(filesIn(top).find((file) => file.endsWith('SKILL.md') && !file.includes('/knots/')));
  return new Map(
    marksIn(top).map(({ mark, line, file, text }) => {
      const { read } = KINDS[KIND_NAMES[Number(mark.slice(3)) % 100]];
      return [mark, identityOf(...read(line, { top, skill, file, folder: path.dirname(file), text }).split('#'))];
    }),
  );
}

export function linesIn(top: string): Map<string, string> {
  return new Map(
    marksIn(top).map(({ mark, line, text }) => [
      mark,
      [line, ...text.split('\n').filter((each) => new RegExp(`^\\[(?:to-|\\^n)${mark.slice(3)}\\]:`).test(each))].join(
        ' ',
      ),
    ]),
  );
}

function identityOf(file: string, anchor?: string) {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const text = fs.readFileSync(file, 'utf8');
  if (!anchor) return /^is-\d+$/m.exec(text)?.[0];
  const slugger = new Slugger();
  const heading = [...text.matchAll(/^#+ (.*)\n\n(is-.*)?/gm)].find(({ 1: title }) => slugger.slug(title) === anchor);
  return heading && (heading[2] ?? heading[1]);
}

function marksIn(top: string) {
  return filesIn(top).flatMap((file) => {
    const text = fs.readFileSync(file, 'utf8');
    return Array.from(text.matchAll(/^.*\b(ref\d+)$/gm), ({ 0: line, 1: mark }) => ({ mark, line, file, text }));
  });
}

function filesIn(folder: string) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(file) : entry.isFile() ? file : [];
  });
}

function nodesOf(text: string) {
  const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
  return all(fromMarkdown(text));
}
