import type { Format, Formatter } from './view.js';

/** Each is loaded when it is asked for. */
export const FORMATTERS: Readonly<Record<Format, () => Promise<Formatter>>> = {
  pretty: async () => (await import('./pretty/index.js')).prettyReport,
  json: async () => (await import('./json-text.js')).jsonReport,
  sarif: async () => (await import('./sarif.js')).sarifReport,
  github: async () => (await import('./github.js')).githubReport,
  junit: async () => (await import('./junit.js')).junitReport,
  markdown: async () => (await import('./markdown.js')).markdownReport,
  compact: async () => (await import('./compact.js')).compactReport,
  html: async () => {
    const { htmlReport } = await import('./html/index.js');
    return (run) => [htmlReport(run)];
  },
};
