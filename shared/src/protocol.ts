// What the language server and the VS Code client say to each other beyond plain LSP: names and types only.
// Every string that comes from a skill is plain text, with secrets masked: escape it before showing it.
import type { AdviceKind, Basis, HostId, KnowledgeMark, Outcome, RubricId, Severity } from './ids.js';

export type { Basis, HostId, Outcome, RubricId, Severity };

export const SETTINGS_SECTION = 'skillgauge';

/** Asked for per workspace folder. What is unset, null or empty yields to the config file. */
export interface EditorSettings {
  readonly rubric?: RubricId | '' | null;
  readonly hosts?: readonly (HostId | 'all')[] | null;
  /** On unless false. */
  readonly codeLens?: boolean;
  /** On unless false. */
  readonly inlayHints?: boolean;
}

export interface InitializationOptions {
  /** The client has the `LENS_COMMANDS` and wants `score` and `skillsChanged` notifications. */
  readonly richClient?: boolean;
  /** For a client that cannot answer `workspace/configuration`. */
  readonly settings?: EditorSettings;
}

export const NOTIFICATIONS = {
  /** `LiveScore`, whenever an open skill is checked again: for each version, and after a change around it. */
  score: 'skillgauge/score',
  /** No parameters: the answer to `REQUESTS.skills` is out of date. */
  skillsChanged: 'skillgauge/skillsChanged',
} as const;

export const REQUESTS = {
  /** `DocumentParams` of a skill, open or not, or of a file in one. Gives a `Scorecard`, or null. */
  scorecard: 'skillgauge/scorecard',
  /** No parameters. Gives `SkillEntry[]`, worst first. Slow the first time; it can be cancelled. */
  skills: 'skillgauge/skills',
  /** No parameters. Gives `Choices`. */
  choices: 'skillgauge/choices',
  /** `JudgeRequest`: sends the skill to a model. It can be cancelled, and fails with the reason if it is incomplete. */
  judge: 'skillgauge/judge',
  /** From the server, `AskModelParams`: a question for one of the editor's own models. Gives a `ModelReply`. */
  askModel: 'skillgauge/askModel',
} as const;

/** Run by the server through `workspace/executeCommand`, each with one argument. */
export const COMMANDS = {
  /** `DimensionParams`: offers the lost points, and goes to the one chosen. */
  showLosses: 'skillgauge.server.showLosses',
  /** `DocumentParams`: opens the table of hosts. */
  showHosts: 'skillgauge.server.showHosts',
  /** `ReportParams`: opens the report. */
  showReport: 'skillgauge.server.showReport',
  /** `ReportParams`: gives a `MarkdownReport`. */
  report: 'skillgauge.server.report',
  /** `FixParams`, as a scorecard gives them. */
  applyFix: 'skillgauge.server.applyFix',
  /** `DocumentParams`: applies every safe fix in that file. */
  fixAll: 'skillgauge.server.fixAll',
  /** `SuppressParams`: silences a rule for one skill, in the config. */
  suppress: 'skillgauge.server.suppress',
  /** `ExtractParams`: moves a section to `references/`. */
  extractSection: 'skillgauge.server.extractSection',
  /** `RenameFileParams`: renames or moves a bundled file, and its mentions. */
  renameFile: 'skillgauge.server.renameFile',
  /** `DocumentParams` of a file that is not there: creates and opens it. */
  createFile: 'skillgauge.server.createFile',
  /** `NewSkillParams`: creates and opens the SKILL.md, and gives its `DocumentParams`. */
  newSkill: 'skillgauge.server.newSkill',
  /** `JudgeParams`: sends the skill to the model that the server's environment names. */
  judge: 'skillgauge.server.judge',
  /** `RewriteParams`, as a scorecard gives them: makes a model's rewrite, after a preview where the editor has one. */
  applyRewrite: 'skillgauge.server.applyRewrite',
  /** No argument: from now on reports the problems of unopened skills too. Gives `ProblemCounts` over all skills. */
  checkWorkspace: 'skillgauge.server.checkWorkspace',
  /** No argument: undoes `checkWorkspace`. */
  clearWorkspace: 'skillgauge.server.clearWorkspace',
} as const;

/** What a rich client's lenses run, in place of the server's `showReport`, `showLosses`, `showHosts` and `judge`. */
export const LENS_COMMANDS = {
  /** `DocumentParams`. */
  showScorecard: 'skillgauge.showScorecard',
  /** `DimensionParams`, always with the dimension. */
  showLosses: 'skillgauge.showLosses',
  /** `DocumentParams`. */
  showHosts: 'skillgauge.showHosts',
  /** `DocumentParams`. */
  judge: 'skillgauge.judge',
} as const;

/** The APIs through which a model can be asked. A key reaches the server in its environment, never in a message. */
export const PROVIDERS = {
  openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
  anthropic: { keyVariable: 'ANTHROPIC_API_KEY', urlVariable: 'ANTHROPIC_BASE_URL', url: 'https://api.anthropic.com' },
} as const;

export type Provider = keyof typeof PROVIDERS;

/** What is absent or empty is taken from the environment. */
export interface ModelChoice {
  readonly provider?: Provider;
  readonly model?: string;
  readonly baseUrl?: string;
  /** Seconds to wait for one answer. */
  readonly timeout?: number;
}

export interface DocumentParams {
  readonly uri: string;
}

export interface DimensionParams extends DocumentParams {
  /** The id of one of the leading rubric's dimensions; all of them when absent. */
  readonly dimension?: string;
}

export interface ReportParams extends DocumentParams {
  /** The leading rubric when absent. */
  readonly rubric?: RubricId;
}

export interface MarkdownReport {
  readonly fileName: string;
  readonly markdown: string;
}

/** Names a fix by its finding, so that one which an edit has moved or removed is refused. */
export interface FixParams extends DocumentParams {
  readonly rule: string;
  readonly range: Range;
  readonly title: string;
}

export interface SuppressParams extends DocumentParams {
  readonly rule: string;
}

export interface ExtractParams extends DocumentParams {
  /** Any line of the section, from 0. */
  readonly line: number;
}

export interface RenameFileParams extends DocumentParams {
  readonly newUri: string;
}

export interface JudgeParams extends DocumentParams {
  /** Every rubric, rather than the leading one. */
  readonly all?: boolean;
}

export interface JudgeRequest extends JudgeParams {
  readonly choice: ModelChoice | EditorModel;
}

export interface EditorModel {
  readonly provider: 'editor';
  /** "vendor/id". */
  readonly model: string;
}

export interface AskModelParams {
  readonly model: string;
  readonly messages: readonly string[];
}

export interface ModelReply {
  readonly text: string;
  readonly ending: 'finished' | 'truncated' | 'refused';
}

export interface RewriteParams extends DocumentParams {
  /** The passage that is rewritten. */
  readonly quote: string;
}

export interface NewSkillParams {
  /** The URI of the folder in which the skill's own folder is made. */
  readonly parent: string;
  readonly name: string;
  /** The id of one of `Choices.templates`. */
  readonly template?: string;
}

export interface Choices {
  readonly rubrics: readonly Choice<RubricId>[];
  readonly hosts: readonly Choice<HostId>[];
  readonly templates: readonly Choice<string>[];
}

export interface Choice<Id> {
  readonly id: Id;
  readonly label: string;
  readonly detail: string;
}

/** As in LSP: both count from 0. */
export interface Range {
  readonly start: { readonly line: number; readonly character: number };
  readonly end: { readonly line: number; readonly character: number };
}

export interface Location extends DocumentParams {
  readonly range: Range;
}

export interface Total {
  readonly rubric: RubricId;
  readonly score: number;
  readonly max: number;
  readonly verdict: string;
  readonly passed: boolean;
  readonly basis: Basis;
  /** A model's score, moved by the estimate's change since the skill was judged. */
  readonly adjusted: boolean;
  /** Of an estimate: where a model's score falls three times in four. */
  readonly range?: readonly [low: number, high: number];
  /** As lenses show it: "~84/120". */
  readonly label: string;
}

export type ProblemCounts = Readonly<Record<Severity, number>>;

export interface SkillEntry extends DocumentParams {
  /** The folder's name when the skill has none. */
  readonly name: string;
  /** The leading rubric's. */
  readonly total: Total;
  /** In SKILL.md and its bundle. */
  readonly problems: ProblemCounts;
}

export interface LiveScore extends SkillEntry {
  readonly version: number;
}

export interface Scorecard extends SkillEntry {
  /** Null for a skill that is not open. */
  readonly version: number | null;
  /** All five, the leading one first. */
  readonly rubrics: readonly RubricCard[];
  /** The first errors, then the first warnings. */
  readonly findings: readonly FindingCard[];
  /** Errors, then the leading rubric's advice. */
  readonly fixFirst: readonly LossCard[];
  readonly hosts: readonly HostCard[];
  /** "Loads in 6 of 9 hosts". */
  readonly hostSummary: string;
  readonly tokens: TokenCard;
  /** Absent until a model has judged the skill by the leading rubric. */
  readonly judgment?: JudgmentCard;
}

export interface JudgmentCard {
  readonly model: string;
  /** The skill has changed since. */
  readonly stale: boolean;
  /** How it stands: "Judged by reader", "Adjusted from 96/120 by reader". */
  readonly summary: string;
  /** The judged total: "96/120". */
  readonly label: string;
  readonly answers: readonly (CitedCard & { readonly name: string; readonly label: string })[];
  readonly findings: readonly (CitedCard & { readonly rewrite?: RewriteParams })[];
}

export interface CitedCard {
  readonly text: string;
  /** A passage, or the path of a bundled file. */
  readonly quote: string;
  /** Absent once it is gone. */
  readonly location?: Location;
}

export interface RubricCard extends Total {
  /** The published rubric that it follows. */
  readonly origin: string;
  /** Since the last commit; absent when the skill is in none. */
  readonly change?: number;
  readonly dimensions: readonly DimensionCard[];
}

export interface DimensionCard {
  readonly id: string;
  readonly name: string;
  /** Null when nothing in it applies. */
  readonly score: number | null;
  readonly max: number;
  readonly basis: Basis;
  /** "~13/20". */
  readonly label: string;
  readonly change?: number;
  readonly losses: readonly LossCard[];
}

export interface FindingCard {
  readonly severity: Severity;
  readonly text: string;
  readonly rule: string;
  readonly location: Location;
  /** The argument of `COMMANDS.applyFix`. */
  readonly fix?: FixParams;
}

export interface LossCard {
  /** What to do. */
  readonly text: string;
  /** `none`: it explains a score, and is no advice. */
  readonly kind: AdviceKind | 'none';
  /** Its points are an estimate's, and no promise. */
  readonly estimated: boolean;
  /** The dimension's name; absent for an error that costs no points. */
  readonly dimension?: string;
  /** Lost on the dimension's scale: negative. */
  readonly points: number;
  /** What mending it adds to the rubric's total. */
  readonly gain: number;
  readonly rule?: string;
  readonly location?: Location;
  /** The argument of `COMMANDS.applyFix`. */
  readonly fix?: FixParams;
}

export interface HostCard {
  readonly id: HostId;
  /** "Copilot CLI". */
  readonly label: string;
  /** Its trouble with this skill raises findings. */
  readonly target: boolean;
  readonly outcome: Outcome;
  readonly reason?: string;
  /** The name and description that the host ends up with. */
  readonly name?: string;
  readonly description?: string;
}

export interface TokenCard {
  /** Paid in every session, when the skill is invoked, and when all its files are read. */
  readonly listing: number;
  readonly body: number;
  readonly bundle: number;
  /** In the order of the text. */
  readonly sections: readonly (TokenPart & { readonly mark?: KnowledgeMark })[];
  /** The largest first. */
  readonly files: readonly TokenPart[];
}

export interface TokenPart {
  /** A heading, or a path in the bundle. */
  readonly label: string;
  readonly tokens: number;
  readonly location: Location;
}
