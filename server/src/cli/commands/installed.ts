import { hostById, hostNames, HOSTS } from '../../../../shared/src/hosts/index.js';
import { Files } from '../../files/files.js';
import { installedFor } from '../../installed/installed.js';
import { Offers } from '../../project/offers.js';
import { paragraph } from '../../reports/pretty/style.js';
import { jsonText } from '../../reports/safe-json.js';
import { listingResult, prettyListing } from '../../reports/triggers/installed.js';
import { UserError } from '../../workspace/user-error.js';
import { vetOutput } from '../../workspace/write.js';
import type { TriggerOptions } from '../options.js';
import { output, print, screenFor } from '../terminal.js';

export async function installed({ host: asked = [], format, out }: TriggerOptions): Promise<void> {
  const named = asked.filter((id) => id !== 'all').map(hostById);
  const idle = named.filter(({ installs }) => !installs).map(({ id }) => id);
  if (idle.length > 0)
    throw new UserError(`No model is offered skills by ${hostNames(idle)}, so there is no listing to show.`);
  if (out) vetOutput(out, []);
  const hosts =
    named.length === 0 || asked.includes('all') ? HOSTS.filter(({ installs }) => installs) : [...new Set(named)];
  const look = new Offers(new Files());
  const results = hosts.map((host) => ({ host, result: listingResult(installedFor(host, look)) }));
  if (format === 'json')
    return output(
      [
        `${jsonText({ formatVersion: 1, hosts: Object.fromEntries(results.map(({ host, result }) => [host.id, result])) })}\n`,
      ],
      out,
    );

  const screen = screenFor(out);
  const empty = results
    .filter(({ result }) => asked.length === 0 && result.skills.length === 0)
    .map(({ host }) => host.id);
  const pages = results
    .filter(({ host }) => !empty.includes(host.id))
    .map(({ host, result }) => prettyListing(host, result, screen));
  const closing = [
    empty.length > 0 && `No skill is found here by ${hostNames(empty)}.`,
    'A budget is for a context of 200,000 tokens, unless the settings give another.',
  ];
  await print([...pages, `${paragraph(screen, [], closing.filter(Boolean).join(' '), 'dim').join('\n')}\n`], out);
}
