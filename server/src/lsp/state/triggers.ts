import path from 'node:path';
import type { Host } from '../../../../shared/src/hosts/types.js';
import { listingHostOf, offerOf, type Offer } from '../../../../shared/src/triggers/offer.js';
import { mayHoldTests, type Suite } from '../../../../shared/src/triggers/suites.js';
import type { FileChange } from '../../files/dependencies.js';
import type { Files } from '../../files/files.js';
import type { Votes } from '../../judge/chooser.js';
import { testsOf } from '../../project/offers.js';
import type { Entrant } from '../../reports/triggers/results.js';
import { rootOfManifest } from '../../project/packages.js';
import type { CheckedSkill } from './checked-skill.js';
import { Competitors, type Arena } from './competitors.js';
import type { Pace } from './pace.js';
import type { Roots } from './roots.js';

/** A model's last run of one skill's tests. It holds for as long as the listing is the same. */
export interface ModelRun {
  readonly model: string;
  readonly listing: string;
  readonly votes: ReadonlyMap<string, Votes>;
}

/** The skills' trigger tests, and what they compete with. */
export class Triggers {
  readonly competitors: Competitors;
  /** By the skill's key. */
  readonly modelRuns = new Map<string, ModelRun>();
  private readonly suites = new Map<
    string,
    { readonly look: Files; readonly name: string; readonly suites: Suite[] }
  >();

  constructor(
    private readonly files: Files,
    private readonly roots: Roots,
    pace: Pace,
    /** Some test's outcome may be another, though no skill's report is. */
    readonly onChange: () => void,
  ) {
    this.competitors = new Competitors(files, pace, onChange);
  }

  suitesOf(checked: CheckedSkill): readonly Suite[] {
    const { key, path: file, report } = checked;
    if (file === undefined) return [];
    const [own, kept] = [ownOffer(checked), this.suites.get(key)];
    if (kept?.name === own.skill) return kept.suites;
    const look = this.files.part();
    const suites = testsOf(
      look,
      file,
      this.roots.around(file) ?? path.dirname(file),
      own,
      report.skill.source.repository,
    );
    this.suites.set(key, { look, name: own.skill, suites });
    return suites;
  }

  /** Nothing while its competitors are still being read. */
  entrantIfRead(checked: CheckedSkill): Entrant | undefined {
    const own = ownOffer(checked);
    const field = this.competitors.fieldIfRead(arenaOf(checked), own.path);
    return field && { skill: checked.report.skill, own, field };
  }

  async entrant(checked: CheckedSkill): Promise<Entrant> {
    const own = ownOffer(checked);
    return { skill: checked.report.skill, own, field: await this.competitors.field(arenaOf(checked), own.path) };
  }

  /** Without a change, anything may have changed. */
  changedOnDisk(change?: FileChange): void {
    this.competitors.changed(change?.file);
    this.forgetTests((look) => !change || look.dependencies.isAffectedBy(change));
  }

  typedIn(real: string): void {
    if (/(?:skill\.md|openai\.yaml)$/i.test(real) || rootOfManifest(real)) this.competitors.changed(real);
    else if (mayHoldTests(real)) this.forgetTests(({ dependencies }) => dependencies.consulted.has(real));
  }

  forgetTests(isOutdated: (look: Files) => boolean = () => true): void {
    const outdated = [...this.suites].filter(([, { look }]) => isOutdated(look));
    for (const [key] of outdated) this.suites.delete(key);
    if (outdated.length > 0) this.onChange();
  }
}

export function hostOf({ report: { skill, context } }: CheckedSkill): Host {
  return listingHostOf(skill.source.path, context.settings.hosts);
}

export function ownOffer(checked: CheckedSkill): Offer {
  return offerOf(checked.report.skill, hostOf(checked), checked.report.context.catalogue);
}

function arenaOf(checked: CheckedSkill): Arena {
  const { skill, context } = checked.report;
  return { library: context.library, repository: skill.source.repository, host: hostOf(checked) };
}
