// Turns the few lines that matter into a whole skill in memory, and analyses it.
import path from 'node:path';
import { analyze } from '../../shared/src/analyze.js';
import type { Catalogue } from '../../shared/src/catalogue.js';
import { LOADER_IDS } from '../../shared/src/ids.js';
import { libraryOf, summarize } from '../../shared/src/measures/library/library.js';
import type { Example } from '../../shared/src/rules/example.js';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/src/settings.js';
import { documentIn, parseSkill } from '../../shared/src/skill/skill.js';
import { analyzePackage } from '../../shared/src/analyze-package.js';
import { documentAt, packageAt } from '../../shared/src/plugins/package.js';
import { applyEdits } from '../../shared/src/text/edits.js';

export const SOUND_FIELDS = {
  name: 'name: tide-tables',
  description:
    'description: Finds safe launch windows in a tide table. Use when the user plans a kayak trip or asks when a slipway is usable.',
};
export const SOUND_BODY =
  '# Tide tables\n\n1. Ask for the depth that the slipway needs.\n2. Report each window with half an hour of margin.';

export function skillText({ text, header = '', body = SOUND_BODY }: Example) {
  const absent = Object.entries(SOUND_FIELDS).filter(([key]) => !new RegExp(`^${key}:`, 'm').test(header));
  const lines = [...absent.map(([, line]) => line), header].filter(Boolean);
  return text ?? `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

export function bundleOf({
  files = {},
  notExecutable = [],
  removed = [],
  isCommitted = false,
}: Example & { isCommitted?: boolean }) {
  const inside = Object.keys(files)
    .filter((file) => !file.startsWith('../'))
    .sort()
    .map((file) => ({
      path: file,
      text: files[file],
      size: Buffer.byteLength(files[file]),
      executable: !notExecutable.includes(file),
      encoding: 'utf-8' as const,
      memo: [],
    }));
  const absolute = (file) => path.posix.resolve('/repo/skills/tide-tables', file);
  const everyPath = ['SKILL.md', ...Object.keys(files)].map(absolute);
  const listFolder = (folder) => {
    const prefix = absolute(folder).replace(/\/?$/, '/');
    const names = everyPath
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length).split('/')[0]);
    return names.length ? [...new Set(names)] : undefined;
  };
  const readOutside = (file) => Object.entries(files).find(([each]) => absolute(each) === absolute(file))?.[1];
  const kindOf = (file) => (listFolder(file) ? 'folder' : everyPath.includes(absolute(file)) ? 'file' : undefined);
  const bundled = new Map(inside.map((file) => [file.path, file]));
  const statOf = (file) => ({
    size: readOutside(file)?.length,
    executable: !notExecutable.map(absolute).includes(absolute(file)),
  });
  const removedBelow = (folder) =>
    removed
      .map((file) => path.posix.relative(absolute(folder), absolute(file)))
      .filter((file) => !file.startsWith('../'))
      .map((file) => ({ path: file, isCommitted }));
  const tree = { listFolder, readOutside, kindOf, statOf, removedBelow, linkTargetOf: () => undefined };
  return { files: bundled, truncated: false, ...tree, memo: [] };
}

export function skillOf(example: Example) {
  return parseSkill({
    path: '/repo/skills/tide-tables/SKILL.md',
    text: skillText(example),
    bundle: bundleOf(example),
    ...example.source,
  });
}

export function reportOf(example: Example, settings: Partial<Settings> = {}, catalogue?: Catalogue) {
  const skill = skillOf(example);
  const neighbours = Object.entries(example.neighbours ?? {}).map(([folder, header]) =>
    parseSkill({ path: path.posix.resolve('/repo/skills', folder, 'SKILL.md'), text: `---\n${header}\n---\n` }),
  );
  const library = libraryOf([skill, ...neighbours].map(summarize));
  return analyze(
    skill,
    { catalogue, library, machine: example.machine, remarks: example.remarks },
    { ...DEFAULT_SETTINGS, hosts: example.hosts ?? [], ...settings },
  );
}

/** The findings of the plugin that the example's skill lies in, whose folder is `../..`. */
export function packageFindingsOf(example: Example, settings: Partial<Settings> = {}) {
  const pack = packageAt(bundleOf(example), '/repo', '/repo');
  return analyzePackage(pack, { ...DEFAULT_SETTINGS, hosts: example.hosts ?? [], ...settings }).map((finding) => {
    const { text } = documentAt(pack, finding.file);
    const fixed = finding.fixes?.[0] && applyEdits(text, finding.fixes[0].edits());
    return { ...finding, text: text.slice(finding.at.start, finding.at.end), fixed };
  });
}

/** One rule's findings, each with the text that it underlines. */
export function findingsOf(ruleId: string, example: Example, settings: Partial<Settings> = {}) {
  const { findings, skill } = reportOf(example, settings);
  return findings
    .filter((finding) => finding.rule.id === ruleId)
    .map((finding) => ({
      ...finding,
      text: documentIn(skill, finding.file).text.slice(finding.at.start, finding.at.end),
    }));
}

/** How many hosts load a sound skill, as reports put it. */
export const ALL_LOADERS = `${LOADER_IDS.length} of ${LOADER_IDS.length}`;
