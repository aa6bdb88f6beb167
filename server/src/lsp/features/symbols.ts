import { SymbolKind, type SymbolInformation } from 'vscode-languageserver';
import { listedName } from '../../../../shared/src/measures/library/library.js';
import { holdsInOrder } from '../../../../shared/src/text/in-order.js';
import { relativePath } from '../../workspace/paths.js';
import { FILE_START, toLocation } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import type { Session } from '../session.js';
import { plain } from '../summaries.js';

/** The skills whose names hold the query's letters, in order. */
export async function workspaceSymbols({ workspace }: Session, query: string): Promise<SymbolInformation[]> {
  await workspace.index.ready();
  return workspace.index
    .skills()
    .filter(({ summary }) =>
      holdsInOrder(listedName(summary).toLowerCase(), [...query.toLowerCase().replaceAll(' ', '')]),
    )
    .map(({ key, path, summary }) => ({
      name: plain(listedName(summary), 80),
      kind: SymbolKind.Module,
      containerName: relativePath(workspace.roots.around(path) ?? path, path),
      location: { uri: workspace.openFiles.withKey(key)?.buffer.uri ?? uriOf(path), range: FILE_START },
    }));
}

/** The headings, for editors that have no outline of Markdown. */
export function documentSymbols({ workspace }: Session, uri: string): SymbolInformation[] {
  const found = workspace.fileAt(uri);
  if (!found) return [];
  return found.view.document.sections.flatMap((placed) => {
    const name = plain(placed.section.heading?.title ?? '', 120);
    return name ? { name, kind: SymbolKind.String, location: toLocation(found.view, placed) } : [];
  });
}
