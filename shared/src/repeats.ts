// One cause that shows in several places of a file is one finding. The engine and baselines join places alike.
import { SEVERITIES, type Severity } from './ids.js';
import { counted } from './text/wording.js';

interface Said {
  readonly severity: Severity;
  readonly message: string;
}

/** The gravest place leads, and of those the first. Its message counts the others. */
export function ledByGravest<Place extends Said>(places: readonly Place[]): { message: string; places: Place[] } {
  const sorted = places.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return { message: `${sorted[0]?.message}${repeatsNote(places.length - 1)}`, places: sorted };
}

export function repeatsNote(others: number): string {
  return others > 0 ? ` The same goes for ${counted(others, 'more place')} in this file.` : '';
}
