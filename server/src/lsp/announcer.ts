import { isDeepStrictEqual } from 'node:util';
import { CodeLensRefreshRequest } from 'vscode-languageserver';
import { NOTIFICATIONS, type LiveScore } from '../../../shared/src/protocol.js';
import { configAt } from '../project/config-files.js';
import { configDiagnostics, diagnosticsByFile } from './convert/diagnostics.js';
import { uriOf } from './convert/uris.js';
import type { Session } from './session.js';
import type { CheckedSkill } from './state/checked-skill.js';
import { EditQueue } from './state/edit-queue.js';
import type { LiveSkill } from './state/live-skill.js';
import type { OpenFile } from './state/open-files.js';
import { entryOf } from './summaries.js';
import { closedPackageDiagnostics, packageDiagnosticsIn } from './features/packages.js';
import { testFileDiagnostics } from './features/triggers.js';
import { mayHoldTests } from '../../../shared/src/triggers/suites.js';
import { problemAt } from '../../../shared/src/config/parse.js';

/** How long what was not edited waits, so that a burst of changes on disk or a word in a description costs one check. */
const SETTLE_MS = 120;

/** Tells the client of new results. Each is worked out and sent in one step, so no edit can come between. */
export class Announcer {
  readonly edits = new EditQueue((file) => this.edited(file));
  private readonly announced = new Map<string, CheckedSkill>();
  private timer: NodeJS.Timeout | undefined;
  /** The client asks again about the file that was edited, but not about what else has changed. */
  private needsRefresh = false;
  private haveTestsChanged = false;

  constructor(private readonly session: Session) {
    session.workspace.on('change', () => this.soon());
    session.workspace.on('triggers', () => {
      this.needsRefresh = this.haveTestsChanged = true;
      this.soon();
    });
    session.workspace.on('release', (key) => {
      this.announced.delete(key);
      session.problems.set(key, []);
    });
  }

  /** At once: there is no timer between a keystroke and its diagnostics. */
  edited(file: OpenFile): void {
    const { workspace, problems, client } = this.session;
    const checked = workspace.ownerOf(file)?.check();
    if (checked) this.setProblems(checked);
    if (workspace.preferences.isConfig(file.path)) this.setConfigProblems();
    if (checked?.key !== file.key) this.setPackageProblems(file);
    const changedOthers = problems.push(file.buffer.uri);
    // Another file of its plugin may name what it defines.
    if (
      !checked &&
      file.path &&
      workspace.packages.around(file.path).some(({ pack }) => pack.plugins.length + pack.marketplaces.length > 0)
    )
      this.soon();
    if (!checked) return;
    this.sendScore(checked);
    this.needsRefresh ||= checked.key !== file.key || (client.pulls && changedOthers) || this.showsTests();
    if (this.needsRefresh) this.soon();
  }

  /** At once for that file and its skill. The others can wait, or closing many files would check each many times. */
  closed(file: OpenFile, owner: LiveSkill | undefined): void {
    const { workspace, problems } = this.session;
    if (owner && workspace.liveWithKey(owner.key)) this.setProblems(owner.check());
    if (workspace.preferences.isConfig(file.path)) this.setConfigProblems();
    for (const source of [packageSourceOf(file), testSourceOf(file)]) problems.set(source, []);
    problems.push(file.buffer.uri);
    this.soon();
  }

  /** Brings every open file up to date. */
  private everything(): void {
    this.edits.flush();
    const { workspace, problems, client, connection } = this.session;
    const current = new Map(Array.from(workspace.liveSkills(), (live) => [live.key, live.check()]));

    const changed = [...current.values()].filter((checked) => this.announced.get(checked.key) !== checked);
    for (const checked of current.values()) this.setProblems(checked);
    this.setConfigProblems();
    const others = [...workspace.openFiles.all()].filter(({ key }) => !current.has(key));
    const hasNews = others.filter((file) => this.setPackageProblems(file)).length > 0;
    problems.set('packages', closedPackageDiagnostics(this.session));
    problems.push();
    for (const checked of changed) this.sendScore(checked);
    if (changed.length > 0 || hasNews || this.needsRefresh) this.refresh();
    if (this.haveTestsChanged && client.rich) void connection.sendNotification(NOTIFICATIONS.testsChanged);
    this.haveTestsChanged = false;
  }

  private showsTests(): boolean {
    return [...this.session.workspace.openFiles.all()].some(({ path }) => path && mayHoldTests(path));
  }

  /** Does now what was waiting for things to settle. */
  catchUp(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.everything();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private soon(): void {
    this.timer ??= setTimeout(() => this.catchUp(), SETTLE_MS);
  }

  /** While only a bundled file is open, the rest of its skill keeps quiet. */
  private setProblems(checked: CheckedSkill): void {
    const { workspace, problems, client, survey } = this.session;
    const isWhole = survey.showsProblems || workspace.openFiles.withKey(checked.key) !== undefined;
    const files = workspace.preferences.of(checked.path).ignored ? [] : diagnosticsByFile(client, checked);
    problems.set(checked.key, isWhole ? files : files.filter(({ uri }) => workspace.openFiles.withUri(uri)));
    this.announced.set(checked.key, checked);
  }

  /** Tells whether they differ from what the file had. */
  private setPackageProblems(file: OpenFile): boolean {
    const { problems } = this.session;
    const before = problems.of(file.buffer.uri);
    problems.withdraw('packages', file.buffer.uri);
    problems.set(packageSourceOf(file), packageDiagnosticsIn(this.session, file.buffer.uri));
    problems.set(testSourceOf(file), testFileDiagnostics(this.session, file.buffer.uri));
    return !isDeepStrictEqual(before, problems.of(file.buffer.uri));
  }

  /** Of the configs that are open, and of those that govern an open skill. */
  private setConfigProblems(): void {
    const { workspace, problems } = this.session;
    const { preferences, openFiles, files: look } = workspace;
    const configs = [
      ...[...openFiles.all()].flatMap(({ path }) => (preferences.isConfig(path) ? configAt(look, path) : [])),
      ...[...workspace.liveSkills()].flatMap(({ path }) => preferences.of(path).config ?? []),
    ];
    const files = configs.map((config) => {
      const {
        file,
        config: { baseline },
      } = config;
      const trouble = baseline && preferences.baselines.problemWith(baseline);
      const ofBaseline = trouble ? problemAt(look.read(file).text, ['baseline'], trouble) : undefined;
      return { uri: uriOf(file), diagnostics: configDiagnostics(config, ofBaseline) };
    });
    problems.set('configs', files);
  }

  private sendScore(checked: CheckedSkill): void {
    const { connection, client, workspace } = this.session;
    const open = workspace.openFiles.withKey(checked.key);
    if (!client.rich || !open) return;
    const score: LiveScore = { ...entryOf(checked), version: open.buffer.version };
    void connection.sendNotification(NOTIFICATIONS.score, score);
  }

  private refresh(): void {
    const { connection, client } = this.session;
    this.needsRefresh = false;
    if (client.refreshesLenses) void connection.sendRequest(CodeLensRefreshRequest.type);
    if (client.refreshesHints) void connection.languages.inlayHint.refresh();
    if (client.pulls) void connection.languages.diagnostics.refresh();
  }
}

function packageSourceOf({ key }: OpenFile): string {
  return `package ${key}`;
}

function testSourceOf({ key }: OpenFile): string {
  return `tests ${key}`;
}
