import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type Command,
} from 'vscode-languageserver';
import { chapterAt } from '../../../../shared/src/authoring/extract/chapter.js';
import { COMMANDS } from '../../../../shared/src/protocol.js';
import { contains } from '../../../../shared/src/text/span.js';
import type { Client } from '../client.js';
import { toDiagnostic } from '../convert/diagnostics.js';
import { toChange, toWorkspaceEdit } from '../convert/edits.js';
import { toPosition, toSpan } from '../convert/positions.js';
import type { Session } from '../session.js';
import type { SkillFile } from '../state/checked-skill.js';
import { fixAllEdits, safelyFixable } from './fixes.js';
import type { Offer, Selection } from './offer.js';
import { quickFixes } from './quick-fixes.js';
import { packageFixes } from './packages.js';

const OFFERS: Readonly<Record<string, (selection: Selection, session: Session) => Offer[]>> = {
  [CodeActionKind.QuickFix]: quickFixes,
  [CodeActionKind.RefactorExtract]: extractions,
  [`${CodeActionKind.SourceFixAll}.skillgauge`]: fixAll,
};

export const ACTION_KINDS = Object.keys(OFFERS);

/** Worked out from the range alone, since the diagnostics that the client sends may be out of date. */
export function codeActions(session: Session, params: CodeActionParams): (CodeAction | Command)[] {
  const { textDocument, range, context } = params;
  const only = context.only?.length ? context.only : undefined;
  const isWanted = (kind: string): boolean =>
    only?.some((asked) => `${kind}.`.startsWith(asked && `${asked}.`)) ?? true;
  const ofPackages = isWanted(CodeActionKind.QuickFix) ? packageFixes(session, params) : [];
  const found = session.workspace.fileAt(textDocument.uri);
  if (!found) return ofPackages;
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const selection = { ...found, ...toSpan(found.view, range), isAsked };
  // The server makes a missing file itself. Every other command asks the editor for its edit.
  const isDoable = ({ edits, command }: Offer): boolean =>
    session.client.appliesEdits || !!edits || command === COMMANDS.createFile;
  const actions = Object.entries(OFFERS)
    .filter(([kind]) => isWanted(kind))
    .flatMap(([kind, offers]) =>
      offers(selection, session)
        .filter(isDoable)
        .map((offer) => toAction(session.client, found, kind, offer)),
    );
  return [...ofPackages, ...actions];
}

/** Unasked, only on the heading: a light bulb on every line would say nothing. */
function extractions({ checked, file, view, start, isAsked }: Selection, { client }: Session): Offer[] {
  const { skill } = checked.report;
  const chapter = file === undefined && skill.bundle && client.createsFiles ? chapterAt(skill, start) : undefined;
  if (!chapter || !(isAsked || contains({ ...chapter, end: chapter.headings[0].end + 1 }, start))) return [];
  const argument = { uri: view.uri, line: toPosition(view, chapter.start).line };
  return [{ title: 'Extract this section to references/', command: COMMANDS.extractSection, argument }];
}

function fixAll(selection: Selection): Offer[] {
  if (safelyFixable(selection).length === 0) return [];
  const argument = { uri: selection.view.uri };
  return [{ title: 'Apply all safe fixes', edits: () => fixAllEdits(selection), command: COMMANDS.fixAll, argument }];
}

function toAction(client: Client, { checked, view }: SkillFile, kind: string, offer: Offer): CodeAction | Command {
  const { title, isPreferred, finding, edits } = offer;
  const command = { title, command: offer.command, arguments: [offer.argument] };
  const edit = edits && toWorkspaceEdit(client, [toChange(view, edits())]);
  // Such a client takes only commands. One that just did not announce literals finds the edit too.
  if (!client.actionLiterals) return { ...command, edit };
  const diagnostics = finding && [toDiagnostic(client, checked, view, finding)];
  return { title, kind, isPreferred, diagnostics, ...(edit ? { edit } : { command }) };
}
