// The names of skills, agents and commands: where one stands for what, and where it is used.
import path from 'node:path';
import type { Location, ReferenceParams, TextDocumentPositionParams } from 'vscode-languageserver';
import type { Suggestions } from '../../../../shared/src/authoring/complete/suggestion.js';
import { completeName, nameAt, type Bearer } from '../../../../shared/src/authoring/names.js';
import { nameSpanOf } from '../../../../shared/src/authoring/skill-name.js';
import { isMarkdown, looseDocument } from '../../../../shared/src/skill/document.js';
import { parseSkill } from '../../../../shared/src/skill/skill.js';
import { lineAround, touches, type Span } from '../../../../shared/src/text/span.js';
import { Files } from '../../files/files.js';
import { DISK } from '../../files/store.js';
import { FILE_START, toLocation, toOffset, type View } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import { bearerIn, usesAcross } from '../refactor/names.js';
import { reachOf } from '../refactor/reach.js';
import type { Session } from '../session.js';
import { viewOf } from '../state/checked-skill.js';

interface Cursor {
  readonly file: string;
  readonly view: View;
  readonly offset: number;
}

export interface NameUnderCursor {
  readonly view: View;
  readonly at: Span;
  readonly bearer: Bearer;
}

/** A use of a name in a plugin, or the `name` that defines one. */
export function nameUnder(session: Session, params: TextDocumentPositionParams): NameUnderCursor | undefined {
  const { workspace } = session;
  const cursor = cursorAt(session, params);
  if (!cursor) return undefined;
  const { file, view, offset } = cursor;
  const { text } = view.document;
  const at = text.startsWith('name', lineAround(text, offset).start) ? nameSpanOf(parseSkill({ text })) : undefined;
  const bearer = at && touches(at, offset) ? bearerIn(workspace, file) : undefined;
  if (at && bearer) return { view, at, bearer };
  const around = workspace.packages.pluginAround(file);
  const used = around && nameAt(text, offset, around.tree, around.plugin);
  return used && { view, ...used };
}

export function definitionOf({ file }: Bearer): Location {
  return { uri: uriOf(path.normalize(file)), range: FILE_START };
}

export function references(session: Session, params: ReferenceParams): Location[] {
  const { workspace } = session;
  const bearer = nameUnder(session, params)?.bearer;
  if (!bearer) return [];
  const disk = new Files(DISK, workspace.openFiles.buffers);
  const reach = reachOf(workspace, disk, path.dirname(path.normalize(bearer.file)));
  const uses = usesAcross(workspace, disk, reach, bearer).flatMap(({ view, uses: own }) =>
    own.map((use) => toLocation(view, use)),
  );
  return params.context.includeDeclaration ? [definitionOf(bearer), ...uses] : uses;
}

export function nameSuggestions(
  session: Session,
  params: TextDocumentPositionParams,
): (Suggestions & Cursor) | undefined {
  const cursor = cursorAt(session, params);
  if (!cursor) return undefined;
  const { text } = cursor.view.document;
  const before = text.slice(
    Math.max(lineAround(text, cursor.offset).start, cursor.offset - LONGEST_PREFIX),
    cursor.offset,
  );
  const around = /\w:[\w:-]*$/.test(before) ? session.workspace.packages.pluginAround(cursor.file) : undefined;
  const suggestions = around && completeName(before, around.tree, around.plugin);
  return suggestions && { ...suggestions, ...cursor };
}

const LONGEST_PREFIX = 200;

/** In any open Markdown file, since agents and commands are in no skill. */
function cursorAt({ workspace }: Session, { textDocument, position }: TextDocumentPositionParams): Cursor | undefined {
  const open = workspace.openFiles.withUri(textDocument.uri);
  if (!open?.path || !isMarkdown(open.path)) return undefined;
  const text = open.buffer.getText();
  const view =
    workspace.fileAt(textDocument.uri)?.view ??
    viewOf(looseDocument(path.basename(open.path), text), text, open, () => textDocument.uri);
  return { file: open.path, view, offset: toOffset(view, position) };
}
