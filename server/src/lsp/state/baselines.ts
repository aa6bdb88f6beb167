import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { DEFAULT_SETTINGS } from '../../../../shared/src/settings.js';
import { asShown } from '../../../../shared/src/shown.js';
import type { Document } from '../../../../shared/src/skill/document.js';
import { remembered } from '../../../../shared/src/text/memo.js';
import { entriesFor, freshAmong, readBaseline, type Baseline } from '../../reports/baseline.js';
import { fingerprintOf } from '../../reports/fingerprint.js';
import { UserError } from '../../workspace/user-error.js';

const NONE: readonly string[] = [];

/** The baselines that configs name, as saved: that is what CI will read. */
export class Baselines {
  private readonly read = new Map<string, Baseline | UserError>();

  /** The same array until the baseline changes. `subject` is a SKILL.md, or a package's folder. */
  entriesOf(file: string | undefined, subject: string | undefined): readonly string[] {
    const baseline = file === undefined ? undefined : this.at(file);
    const entries = baseline && subject && !(baseline instanceof UserError) ? entriesFor(baseline, subject) : NONE;
    return entries.length > 0 ? entries : NONE;
  }

  problemWith(file: string): string | undefined {
    const baseline = this.at(file);
    return baseline instanceof UserError ? baseline.message : undefined;
  }

  forget(): void {
    this.read.clear();
  }

  private at(file: string): Baseline | UserError {
    return remembered(this.read, file, () => {
      try {
        return readBaseline(file);
      } catch (error) {
        if (error instanceof UserError) return error;
        throw error;
      }
    });
  }
}

/** What the command line would leave out becomes a hint. `findings` are in the order of their places. */
export function withKnownFaded<Found extends RuleFinding>(
  findings: readonly Found[],
  entries: readonly string[],
  documentOf: (file: string | undefined) => Document,
): readonly Found[] {
  if (entries.length === 0) return findings;
  const places = findings
    .flatMap((finding): readonly RuleFinding[] => finding.places ?? [finding])
    .sort((a, b) => (a.file === b.file ? a.at.start - b.at.start : (a.file ?? '') < (b.file ?? '') ? -1 : 1))
    .map((place) => ({ place, rule: place.rule.id, fingerprint: fingerprintOf(place, documentOf(place.file)) }));
  const fresh = freshAmong(places, entries);
  const faded = (place: RuleFinding): RuleFinding => ({
    ...place,
    severity: 'hint',
    known: true,
    message: `Known to the baseline: ${place.message}`,
    cause: place.cause && `known ${place.cause}`,
  });
  // Their severities are the chosen ones already.
  return asShown(
    places.map((each) => (fresh.has(each) ? each.place : faded(each.place))),
    DEFAULT_SETTINGS,
  ) as Found[];
}
