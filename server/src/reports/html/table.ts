import { RUBRIC_IDS, type RubricId, type Severity } from '../../../../shared/src/ids.js';
import { grouped } from '../../../../shared/src/text/wording.js';
import type { ScoreResult, SkillResult } from '../json.js';
import { deltaOf, loadsIn, nameOf, scoreText } from '../phrases.js';
import { filterMenu, tagsOf } from './filters.js';
import { html, type Content, type Markup } from './markup.js';
import { bar, changeOf, SEVERITY_TONES, targetsWhere, toneOf, verdictChip } from './parts.js';

interface Column {
  readonly title: string;
  /** The order that shows the worst first; ascending unless given. */
  readonly first?: 'descending';
  /** A narrow window leaves out the other rubrics, and then the details. */
  readonly kind?: 'other-rubric' | 'detail';
  readonly key: (skill: SkillResult) => string | number;
  readonly cell: (skill: SkillResult) => Content;
}

const SHORT_VERDICT = 4;

/** A row for each skill, the lowest score first. */
export function skillTable(skills: readonly SkillResult[], rubric: RubricId): Markup {
  const columns = columnsFor(
    rubric,
    skills.some(({ change }) => change),
  );
  const rows = skills
    .map((skill, index) => ({ skill, index }))
    .sort((a, b) => shareOf(a.skill.scores[rubric]) - shareOf(b.skill.scores[rubric]))
    .map(({ skill, index }) => {
      const cells = columns.map(
        ({ kind, key, cell }) => html`<td class="${kind}" data-key="${key(skill)}">${cell(skill)}</td>`,
      );
      return html`<tr data-card="card-${index}" data-tags="${tagsOf(skill, rubric)}">
        ${cells}
      </tr>`;
    });
  const headings = columns.map(({ title, kind, first = 'ascending' }) => {
    const sorted = title === rubric && html`aria-sort="ascending"`;
    return html`<th scope="col" class="${kind}" data-first="${first}" ${sorted}><button>${title}</button></th>`;
  });
  return html`<search>
      <input
        type="search"
        placeholder="Filter by name or path"
        aria-label="Filter by name or path"
        autocomplete="off"
      />
      ${filterMenu(skills, rubric)}<output></output>
    </search>
    <table class="${skills.some(({ scores }) => scores[rubric].verdict.length > SHORT_VERDICT) && 'wordy'}">
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
}

export function shareOf({ score, max }: ScoreResult): number {
  return max > 0 ? score / max : 0;
}

function columnsFor(leading: RubricId, changed: boolean): Column[] {
  const dropping = (skill: SkillResult): number => targetsWhere(skill, 'dropped').length;
  const change: Column = {
    title: 'Change',
    key: (skill) => deltaOf(skill, leading) ?? 0,
    cell: (skill) => changeOf(skill, leading),
  };
  return [
    {
      title: 'Skill',
      key: nameOf,
      cell: (skill) => html`<button>${nameOf(skill)}</button> <small>${skill.path}</small>`,
    },
    scoreColumn(leading, (score) => [
      bar(score.score, score.max, toneOf(shareOf(score))),
      scoreText(score),
      verdictChip(score),
    ]),
    ...(changed ? [change] : []),
    ...RUBRIC_IDS.filter((id) => id !== leading).map((id): Column => ({
      kind: 'other-rubric',
      ...scoreColumn(
        id,
        (score) => html`<span class="${!score.passed && 'plain'}" title="${score.verdict}">${scoreText(score)}</span>`,
      ),
    })),
    countColumn('Errors', 'error'),
    countColumn('Warnings', 'warning'),
    {
      title: 'Loads in',
      kind: 'detail',
      key: (skill) => Number.parseInt(loadsIn(skill)),
      cell: (skill) => html`<span class="${dropping(skill) > 0 && 'poor'}">${loadsIn(skill)}</span>`,
    },
    {
      title: 'Tokens',
      kind: 'detail',
      first: 'descending',
      key: ({ tokens }) => tokens.body,
      cell: ({ tokens }) => grouped(tokens.body),
    },
  ];
}

function scoreColumn(id: RubricId, cell: (score: ScoreResult) => Content): Column {
  return { title: id, key: ({ scores }) => shareOf(scores[id]).toFixed(4), cell: ({ scores }) => cell(scores[id]) };
}

function countColumn(title: string, severity: Severity): Column {
  const count = ({ findings }: SkillResult): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const cell = (skill: SkillResult): Markup =>
    count(skill) > 0
      ? html`<b class="${SEVERITY_TONES[severity]}">${count(skill)}</b>`
      : html`<span class="plain">0</span>`;
  return { title, first: 'descending', key: count, cell };
}
