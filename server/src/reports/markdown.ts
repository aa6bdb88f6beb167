import { SEVERITIES } from '../../../shared/src/ids.js';
import { escapeMarkdown, markdownTable } from '../../../shared/src/text/escape.js';
import { grouped } from '../../../shared/src/text/wording.js';
import { allGainsOf } from './capabilities.js';
import { allFound, countOf, otherFiles, type Found, type RunResult, type SkillResult } from './json.js';
import { RUBRIC_REPORTS, rubricReport } from './rubrics/index.js';
import { joined, type Block } from './rubrics/parts.js';
import { listedFindings, type View } from './view.js';
import { deltaOf, findingsChangeOf, loadsIn, outcomeOf, signed, totalText, worstFirst } from './phrases.js';

// Each of the five parts gets this much, so that the whole fits in the 65,536 characters of a GitHub comment.
const PART_CHARACTERS = 12_000;
const MOST_ITEMS = 50;

/** For `score`, the rubric's own report. For `check`, a summary for a pull request. */
export function markdownReport(run: RunResult, view: View): Iterable<string> {
  const [first] = run.skills;
  const rubric = view.rubric ?? first?.rubric;
  if (view.command === 'score' && rubric && (first || RUBRIC_REPORTS[rubric].listsRemoved)) {
    const others = list('Findings outside the skills', findingItems(otherFiles(run), view));
    return [rubricReport(run, rubric, view), others ? `\n${others}\n` : ''];
  }
  const unmet = run.gate.failures.map(({ path, message }) => escapeMarkdown(path ? `${path}: ${message}` : message));
  const blocks = [
    `## Skillgauge\n\n**${escapeMarkdown(outcomeOf(run))}**`,
    first && skillsTable(run),
    list(
      'Can do more than before',
      allGainsOf(run).map(({ file, line, text }) => escapeMarkdown(`${file}:${line}: ${text}`)),
    ),
    list('Removed', run.changed?.removed.map(escapeMarkdown) ?? []),
    list('Gates not met', unmet),
    list('Findings', findingItems(allFound(run), view)),
  ];
  return [`${joined(blocks)}\n`];
}

function skillsTable({ skills, changed }: RunResult): string {
  const header = ['Skill', ...(changed ? ['Before', 'After', 'Change'] : ['Score']), 'Errors', 'Warnings', 'Loads in'];
  const ranked = worstFirst(skills).sort(
    (a, b) => countOf([b], 'error') - countOf([a], 'error') || (deltaOf(a) ?? 0) - (deltaOf(b) ?? 0),
  );
  const rows = ranked.map((skill) => [
    escapeMarkdown(skill.path),
    ...scoreCells(skill),
    countOf([skill], 'error'),
    countOf([skill], 'warning'),
    `${loadsIn(skill)} hosts`,
  ]);
  const shown = fitting(rows, (row) => row.join(' | '));
  return joined([markdownTable(header, shown), more(rows.length - shown.length)]);
}

function scoreCells(skill: SkillResult): string[] {
  const score = skill.scores[skill.rubric];
  const now = `${escapeMarkdown(totalText(score))} ${score.verdict}`;
  if (!skill.change) return [now];
  const before = skill.change.before?.[skill.rubric];
  const delta = deltaOf(skill);
  const change = [delta === undefined ? 'new skill' : signed(delta), findingsChangeOf(skill)]
    .filter(Boolean)
    .join(', ');
  return [before ? `${before.score}/${before.max} ${before.verdict}` : '', now, change];
}

function findingItems(all: readonly Found[], view: View): string[] {
  return all
    .flatMap((found) => listedFindings(found, view))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .map(
      ({ severity, file, line, message, rule, new: isNew }) =>
        `**${isNew ? 'new ' : ''}${severity}** ${escapeMarkdown(`${file}:${line}: ${message}`)} \`${rule}\``,
    );
}

function list(title: string, items: readonly string[]): Block {
  const shown = fitting(items, (item) => item);
  return (
    items.length > 0 &&
    joined([`### ${title}`, shown.map((item) => `- ${item}`).join('\n'), more(items.length - shown.length)])
  );
}

function fitting<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  let used = 0;
  return items.slice(0, MOST_ITEMS).filter((item) => (used += textOf(item).length) <= PART_CHARACTERS);
}

function more(count: number): Block {
  return count > 0 && `And ${grouped(count)} more.`;
}
