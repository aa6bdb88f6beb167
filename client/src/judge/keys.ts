import * as vscode from 'vscode';
import { PROVIDERS, type Provider } from '../../../shared/src/protocol.js';
import { judgeSettings } from './settings.js';

/** API keys in secret storage. Each belongs to one address, and so is never sent to another. */
export class Keys {
  constructor(private readonly secrets: vscode.SecretStorage) {}

  /** What to add to the server's environment. Nothing when a key is needed and the user gives none. */
  async environmentFor(provider: Provider, baseUrl: string): Promise<Record<string, string> | undefined> {
    const { keyVariable, url } = PROVIDERS[provider];
    const address = addressOf(provider, baseUrl);
    const stored = await this.secrets.get(address);
    if (!stored && (process.env[keyVariable] || address !== url)) return {};
    const key = stored ?? (await this.ask(address));
    return key ? { [keyVariable]: key } : undefined;
  }

  async set(): Promise<void> {
    const { provider, baseUrl } = await judgeSettings();
    if (provider === 'editor' || provider === 'command')
      throw new Error('This judging model needs no key. Run "Choose the Judging Model" for an API.');
    await this.ask(addressOf(provider, baseUrl));
  }

  private async ask(address: string): Promise<string | undefined> {
    const typed = await vscode.window.showInputBox({
      title: `API key for ${address}`,
      prompt: "It is kept in the editor's secret storage. Leave it empty to remove the key.",
      password: true,
      ignoreFocusOut: true,
    });
    const key = typed?.trim();
    if (key !== undefined) await (key ? this.secrets.store(address, key) : this.secrets.delete(address));
    return key;
  }
}

function addressOf(provider: Provider, baseUrl: string): string {
  const { urlVariable, url } = PROVIDERS[provider];
  return (baseUrl || process.env[urlVariable] || url).replace(/\/$/, '');
}
