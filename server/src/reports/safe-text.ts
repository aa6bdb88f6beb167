import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import { detached } from '../../../shared/src/text/detached.js';

const MOST_REMEMBERED = 20_000;

// Most of a report's sentences are the same for every skill, so each is masked and stored once.
const remembered = new Map<string, string>();

/** Without secrets, and with no hold on the text that it was cut from. */
export function safeText(text: string): string {
  const known = remembered.get(text);
  if (known !== undefined) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const copy = detached(text);
  const masked = maskSecrets(copy);
  remembered.set(copy, masked);
  return masked;
}

/** The same for every string in some plain data. */
export function safeData<Data>(data: Data): Data {
  if (typeof data === 'string') return safeText(data) as Data;
  if (Array.isArray(data)) return data.map(safeData) as Data;
  if (typeof data !== 'object' || data === null) return data;
  const copy = { ...data };
  for (const key in copy) copy[key] = safeData(copy[key]);
  return copy;
}
