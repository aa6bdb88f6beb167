import {
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  type CompletionItem,
  type CompletionParams,
} from 'vscode-languageserver';
import { complete } from '../../../../shared/src/authoring/complete/index.js';
import type { Suggestion } from '../../../../shared/src/authoring/complete/suggestion.js';
import { replace } from '../../../../shared/src/text/edits.js';
import { toTextEdit } from '../convert/edits.js';
import { toOffset } from '../convert/positions.js';
import type { Session } from '../session.js';

export const COMPLETION_TRIGGERS = ['/', '#', '(', '$', '{'];

const KINDS: Readonly<Record<Suggestion['kind'], CompletionItemKind>> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  tool: CompletionItemKind.Function,
  file: CompletionItemKind.File,
  anchor: CompletionItemKind.Reference,
  variable: CompletionItemKind.Variable,
  snippet: CompletionItemKind.Snippet,
};

export function completions({ workspace, client }: Session, params: CompletionParams): CompletionItem[] {
  const found = workspace.fileAt(params.textDocument.uri);
  if (!found) return [];
  const { view, checked } = found;
  const offset = toOffset(view, params.position);
  const { typed = '', items = [] } =
    complete(checked.report.skill, view.document, offset, checked.report.context.targets) ?? {};
  // Every heading starts with a trigger character, and Enter at its end would accept a whole section.
  const isUnasked = params.context?.triggerKind === CompletionTriggerKind.TriggerCharacter;

  return items
    .filter(({ kind }) => kind !== 'snippet' || !isUnasked)
    .map(({ kind, label, detail, documentation, text = label }, rank) => {
      const isSnippet = kind === 'snippet' && client.snippets;
      // An editor that closes brackets has already written the end of `${...}`.
      const isClosed = text.endsWith('}') && view.document.text[offset] === '}';
      const replaced = { start: offset - typed.length, end: isClosed ? offset + 1 : offset };
      return {
        label,
        kind: KINDS[kind],
        detail,
        documentation,
        sortText: String(rank).padStart(4, '0'),
        insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: toTextEdit(view, replace(replaced, isSnippet ? withTabStops(text) : text)),
      };
    });
}

function withTabStops(text: string): string {
  let stops = 0;
  return text.replace(/\[TODO: [^\]]*\]/g, (blank) => `\${${++stops}:${blank}}`);
}
