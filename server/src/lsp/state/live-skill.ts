import { analyze } from '../../../../shared/src/analyze.js';
import { judgedReport } from '../../../../shared/src/judge/apply.js';
import type { MachineFacts } from '../../../../shared/src/measures/code/machine.js';
import type { Library } from '../../../../shared/src/measures/library/library.js';

import { documentIn, parseSkill, type Skill } from '../../../../shared/src/skill/skill.js';
import type { SkillSource } from '../../../../shared/src/skill/source.js';
import type { LiveReading } from '../../project/live-reading.js';
import { needsMachine } from '../../project/project.js';
import { gatherMachineFacts } from '../../workspace/machine/index.js';
import { CheckedSkill } from './checked-skill.js';
import type { Judgments } from './judgments.js';
import type { OpenFiles } from './open-files.js';
import type { Preferences } from './preferences.js';

import { SlowInput } from './slow-input.js';
import { withKnownFaded } from './baselines.js';

/** What a skill needs from the workspace around it. */
export interface Environment {
  readonly openFiles: OpenFiles;
  readonly read: (file: string) => LiveReading;
  readonly preferences: Preferences;
  readonly judgments: Judgments;
  readonly libraryFor: (key: string, skill: Skill) => Library;
  /** A check would now give another result, though no buffer has changed. */
  readonly onChange: () => void;
}

/** Gathering starts processes, so it waits for a pause in the typing. */
const MACHINE_PAUSE_MS = 400;
const SOURCE_PARTS = ['bundle', 'encoding', 'unreadable', 'size', 'realPath', 'repository', 'text'] as const;

/** A skill of which some file is open. It is analysed again only when one of its inputs has changed. */
export class LiveSkill {
  readonly reading: LiveReading | undefined;
  private readonly machine: SlowInput<MachineFacts>;
  private last: CheckedSkill | undefined;
  private known: readonly string[] | undefined;

  constructor(
    readonly key: string,
    readonly path: string | undefined,
    private readonly environment: Environment,
  ) {
    this.reading = path === undefined ? undefined : environment.read(path);
    this.machine = new SlowInput(environment.onChange);
  }

  check(): CheckedSkill {
    const { openFiles, preferences, libraryFor } = this.environment;
    const before = this.last?.report;
    const skill = this.parse(before?.skill);
    const { settings } = preferences.of(this.path);
    const wantsMachine = needsMachine(preferences.of(this.path));
    const library = libraryFor(this.key, skill);
    const machine = wantsMachine ? this.machine.value : undefined;
    const judgments = this.environment.judgments.of(this.key, skill);
    const known = preferences.knownIn(this.path);
    const isSameSkill =
      skill === before?.skill &&
      settings === before.context.settings &&
      known === this.known &&
      judgments === this.last?.judgments;
    if (this.last && isSameSkill && library === before.context.library && machine === before.context.machine)
      return this.last;

    if (!isSameSkill && wantsMachine)
      this.machine.request((signal) => gatherMachineFacts(skill, signal), machine ? MACHINE_PAUSE_MS : 0);
    const unjudged = analyze(skill, { library, machine }, settings);
    const judged = judgedReport(unjudged, judgments);
    const findings = withKnownFaded(judged.findings, (this.known = known), (file) => documentIn(skill, file));
    const report = findings === judged.findings ? judged : { ...judged, findings };
    return (this.last = new CheckedSkill(this.key, this.path, report, unjudged, openFiles, judgments));
  }

  dispose(): void {
    this.machine.cancel();
  }

  private parse(previous: Skill | undefined): Skill {
    const source: SkillSource = this.reading?.source ?? {
      text: this.environment.openFiles.withKey(this.key)?.buffer.getText() ?? '',
    };
    const isSame = previous && SOURCE_PARTS.every((part) => previous.source[part] === source[part]);
    return isSame ? previous : parseSkill(source, previous);
  }
}
