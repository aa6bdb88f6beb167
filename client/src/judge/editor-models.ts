import * as vscode from 'vscode';
import { LSPErrorCodes, ResponseError } from 'vscode-languageclient/node';
import type { AskModelParams, ModelReply } from '../../../shared/src/protocol.js';

export function idOf({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

/** Answers the server's `askModel`. It rejects with a sentence for the user. */
export async function askEditorModel(
  { model: id, messages }: AskModelParams,
  token: vscode.CancellationToken,
): Promise<ModelReply> {
  const model = (await vscode.lm.selectChatModels()).find((each) => idOf(each) === id);
  if (!model) refuse(`The editor has no model ${id}.`);
  const request = messages.map((message) => vscode.LanguageModelChatMessage.User(message));
  const justification = 'Skillgauge sends the skill that you asked to have judged.';
  let text = '';
  try {
    for await (const piece of (await model.sendRequest(request, { justification }, token)).text) text += piece;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    refuse(`${model.name} gave no answer: ${cause.replace(/\.$/, '')}.`);
  }
  // The editor does not say how a reply ended. One that is cut off or a refusal is rejected when it is read.
  return { text, ending: 'finished' };
}

/** Any other kind of error would get the name of the request put before its message. */
function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}
