import { escapeMarkup } from '../../../../shared/src/text/escape.js';
import type { RunResult } from '../json.js';

/** One self-contained page. */
export function htmlReport({ skills }: RunResult): string {
  const rows = skills.map(({ path, rubric, scores }) => {
    return `<tr><td>${escapeMarkup(path)}</td><td>${scores[rubric].score}/${scores[rubric].max}</td></tr>`;
  });
  return `<!doctype html><meta charset="utf-8"><title>Skillgauge</title><table>${rows.join('')}</table>\n`;
}
