// What the language server and the VS Code client say to each other beyond plain LSP: names and types only.
// Every string that comes from a skill is plain text, with secrets masked: escape it before showing it.
import type { Basis, HostId, RubricId, Severity } from './ids.js';
import type { FixParams, Location, RewriteParams, SkillResult } from './result.js';
import type { TestResult, TriedRequest } from './trigger-result.js';

export type { FixParams, HostId, Location, RewriteParams, RubricId };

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
  /** No parameters: the tests of a `Scorecard` may be out of date. */
  testsChanged: 'skillgauge/testsChanged',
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
  /** `TryParams`: ranks the skills for a request by its words. Gives a `TryAnswer`. */
  tryRequest: 'skillgauge/tryRequest',
  /** `JudgeRequest`: asks the user, then puts the skill's trigger tests to a model. It can be cancelled. */
  judgeTests: 'skillgauge/judgeTests',
  /** From the server, `AskModelParams`: a question for one of the editor's own models. Gives a `ModelReply`. */
  askModel: 'skillgauge/askModel',
  /** From the server, `SaveParams`: saves those of the files that have unsaved changes. */
  save: 'skillgauge/save',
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
  /** `DocumentParams`: offers the trigger tests that are not won, and goes to the one chosen. */
  showTests: 'skillgauge.server.showTests',
  /** `SaveTestParams`: adds a trigger test, in a new file if the skill has none. */
  saveTest: 'skillgauge.server.saveTest',
  /** `DocumentParams`: asks the user, then puts the trigger tests to the model that the server's environment names. */
  judgeTests: 'skillgauge.server.judgeTests',
  /** No argument: from now on reports the problems of unopened skills too. Gives `ProblemCounts` over all skills. */
  checkWorkspace: 'skillgauge.server.checkWorkspace',
  /** No argument: undoes `checkWorkspace`. */
  clearWorkspace: 'skillgauge.server.clearWorkspace',
} as const;

/** What a rich client's lenses run, in place of the server's commands. */
export const LENS_COMMANDS = {
  /** `DocumentParams`. */
  showScorecard: 'skillgauge.showScorecard',
  /** `DimensionParams`, always with the dimension. */
  showLosses: 'skillgauge.showLosses',
  /** `DocumentParams`. */
  showHosts: 'skillgauge.showHosts',
  /** `DocumentParams`. */
  judge: 'skillgauge.judge',
  /** `DocumentParams`. */
  showTests: 'skillgauge.showTests',
  /** `DocumentParams`. */
  tryRequest: 'skillgauge.tryRequest',
} as const;

/** The APIs through which a model can be asked. A key reaches the server in its environment, never in a message. */
export const PROVIDERS = {
  openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
  anthropic: { keyVariable: 'ANTHROPIC_API_KEY', urlVariable: 'ANTHROPIC_BASE_URL', url: 'https://api.anthropic.com' },
} as const;

export type Provider = keyof typeof PROVIDERS;

/** What is absent or empty is taken from the environment. */
export interface ModelChoice {
  readonly provider?: Provider | 'command';
  /** A program and its arguments, which takes the prompt on standard input. */
  readonly command?: string;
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

export interface TryParams {
  /** The file in view. */
  readonly uri?: string;
  readonly request: string;
}

/** Its paths are URIs. */
export interface TryAnswer extends TriedRequest {
  /** The skill that the file in view is, lies in or tests. */
  readonly inView?: DocumentParams & { readonly name: string };
}

export interface SaveTestParams extends DocumentParams {
  /** Without one, the file is only started and opened. */
  readonly request?: string;
  /** True unless given. */
  readonly shouldTrigger?: boolean;
}

export interface SaveParams {
  readonly uris: readonly string[];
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
  /** With what only an editor has: places, fixes and the change since the last commit. */
  readonly result: SkillResult;
  /** Its trigger tests. Absent while the other skills are still being read. */
  readonly tests?: readonly TestResult[];
  /** The same as markup, in which all of a skill's text is escaped. */
  readonly html: string;
}

/** What a button in a scorecard asks for. It stands in `data-action`, as JSON that is encoded as for a URI. */
export type Action =
  | { readonly type: 'reveal'; readonly location: Location }
  | { readonly type: 'fix'; readonly fix: FixParams }
  | { readonly type: 'rewrite'; readonly rewrite: RewriteParams }
  | { readonly type: 'judge' | 'judgeTests' | 'tryRequest' | 'startTests'; readonly uri: string };
