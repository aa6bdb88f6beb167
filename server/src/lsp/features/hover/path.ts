import { findAnchor } from '../../../../../shared/src/measures/references/anchors.js';
import type { Reference } from '../../../../../shared/src/measures/references/types.js';
import { maskSecrets } from '../../../../../shared/src/measures/risk/secrets.js';
import { fileTokensOf } from '../../../../../shared/src/measures/size.js';
import { documentOf, isMarkdown, lineCountOf } from '../../../../../shared/src/skill/document.js';
import type { Bundle, BundleFile } from '../../../../../shared/src/skill/source.js';
import { sum } from '../../../../../shared/src/text/numbers.js';
import { counted } from '../../../../../shared/src/text/wording.js';
import { firstLines, type HoverWriter } from './text.js';

const PREVIEW_LINES = 8;

/** What reading a bundled file or folder would cost, and how the file starts. */
export function pathHover({ target, anchor }: Reference, bundle: Bundle, write: HoverWriter): string | undefined {
  if (target.kind === 'folder') {
    const files = [...bundle.files.values()].filter(({ path }) => path.startsWith(`${target.path}/`));
    const size = `${counted(files.length, 'file')}, about ${counted(sum(files, fileTokensOf), 'token')}`;
    return files.length > 0 ? `${write.strong(write.text(`${target.path}/`))}: ${size}` : undefined;
  }
  const file = target.kind === 'file' || target.kind === 'wrong-case' ? bundle.files.get(target.path) : undefined;
  if (!file) return undefined;
  const title = `${write.strong(write.text(file.path))}: ${sizeOf(file)}`;
  const document = documentOf(file);
  const start = (anchor && findAnchor(document, anchor.name)?.at.start) ?? 0;
  const preview = firstLines(maskSecrets(document.text).slice(start), PREVIEW_LINES);
  const language = isMarkdown(file.path) ? 'markdown' : /\.(\w{1,10})$/.exec(file.path)?.[1];
  return preview ? `${title}\n\n${write.block(preview, language ?? 'text')}` : title;
}

function sizeOf(file: BundleFile): string {
  if (file.text === undefined) return counted(file.size, 'byte');
  return `about ${counted(fileTokensOf(file), 'token')}, ${counted(lineCountOf(documentOf(file)), 'line')}`;
}
