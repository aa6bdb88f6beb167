import * as vscode from 'vscode';
import { idOf } from './editor-models.js';
import { judgeSettings, saveChoice, type JudgeSettings } from './settings.js';

type Item = vscode.QuickPickItem & Pick<JudgeSettings, 'provider'> & { readonly model?: string };

const APIS: readonly Item[] = [
  { provider: 'anthropic', label: 'Anthropic API…', description: 'with a key' },
  {
    provider: 'openai',
    label: 'OpenAI-compatible API…',
    description: 'OpenAI, or the server in the setting skillgauge.judge.baseUrl',
  },
  { provider: 'command', label: 'A program…', description: "an agent's command line or a local model, with no key" },
];

/** False when the user backs out. */
export async function chooseModel(): Promise<boolean> {
  const chosen = await vscode.window.showQuickPick(items(), {
    title: 'Judging model',
    placeHolder: 'A skill is sent to it only when you ask for a judgment',
  });
  if (!chosen) return false;
  const { provider } = chosen;
  const answer = chosen.model ?? (await (provider === 'command' ? askCommand() : askName(chosen)));
  if (answer)
    await saveChoice(provider === 'command' ? { provider, command: answer, model: '' } : { provider, model: answer });
  return Boolean(answer);
}

async function items(): Promise<Item[]> {
  const own = (await vscode.lm.selectChatModels()).map((model): Item => ({
    provider: 'editor',
    model: idOf(model),
    label: model.name,
    description: idOf(model),
  }));
  return [...own, ...APIS];
}

async function askName({ provider }: Item): Promise<string | undefined> {
  const current = await judgeSettings();
  const value = current.provider === provider ? current.model : '';
  const name = await vscode.window.showInputBox({ title: "The model's name, as its API spells it", value });
  return name?.trim();
}

async function askCommand(): Promise<string | undefined> {
  const command = await vscode.window.showInputBox({
    title: 'A program that takes the prompt on standard input and prints the answer',
    prompt: "It runs without a shell, in an empty folder. Switch an agent's tools off: the prompt holds the skill.",
    value: (await judgeSettings()).command,
  });
  return command?.trim();
}
