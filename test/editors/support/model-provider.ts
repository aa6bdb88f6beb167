// An extension that gives VS Code one language model, whose replies come from a loopback stand-in.
import path from 'node:path';
import { zipSync } from 'fflate';
import { tempFolder } from '../../support/folders.js';

const MANIFEST = {
  name: 'stand-in',
  publisher: 'test',
  version: '1.0.0',
  engines: { vscode: '^1.104.0' },
  main: 'main.js',
  activationEvents: ['onStartupFinished'],
  contributes: { languageModelChatProviders: [{ vendor: 'stand-in', displayName: 'Stand-in' }] },
};

const source = (url: string) => `
const { lm, LanguageModelTextPart } = require('vscode');
const model = { id: 'reader', name: 'Reader', family: 'reader', version: '1', maxInputTokens: 1e5, maxOutputTokens: 1e4, capabilities: {} };
exports.activate = () =>
  lm.registerLanguageModelChatProvider('stand-in', {
    provideLanguageModelChatInformation: () => [model],
    provideTokenCount: async () => 1,
    async provideLanguageModelChatResponse(_model, given, _options, progress) {
      const messages = given.map(({ content }) => ({ content: content[0].value }));
      const response = await fetch('${url}', { method: 'POST', body: JSON.stringify({ messages }) });
      const { content } = (await response.json()).choices[0].message;
      for (const piece of [content.slice(0, 50), content.slice(50)]) progress.report(new LanguageModelTextPart(piece));
    },
  });`;

/** The path of its package. */
export function modelProvider(url: string) {
  const files = {
    'extension/package.json': Buffer.from(JSON.stringify(MANIFEST)),
    'extension/main.js': Buffer.from(source(url)),
  };
  return path.join(tempFolder({ 'stand-in.vsix': zipSync(files) }), 'stand-in.vsix');
}
