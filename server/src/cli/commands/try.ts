import path from 'node:path';
import type { Host } from '../../../../shared/src/hosts/types.js';
import { menuOf } from '../../../../shared/src/judge/choice.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { counted } from '../../../../shared/src/text/wording.js';
import type { TriedRequest } from '../../../../shared/src/trigger-result.js';
import { bestWithBody, bodiesOf } from '../../../../shared/src/triggers/lacking.js';
import { listingHostOf, offerOf, type Offer } from '../../../../shared/src/triggers/offer.js';
import { fieldOf } from '../../../../shared/src/triggers/ranking.js';
import { Files } from '../../files/files.js';
import { configured } from '../../project/configs.js';
import { isInstallable, Offers } from '../../project/offers.js';
import { explainEmptyRun, subjectsOf } from '../../project/plan.js';
import { resolveTarget } from '../../project/targets.js';
import { jsonText } from '../../reports/safe-json.js';
import { choiceResult, triedRequest } from '../../reports/triggers/results.js';
import { prettyTried } from '../../reports/triggers/tried.js';
import { relativePath, withForwardSlashes } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { vetOutput } from '../../workspace/write.js';
import { refuseIdleModel, type TriggerOptions } from '../options.js';
import { choicesOf } from '../run/configure.js';
import { EXIT, output, print, screenFor } from '../terminal.js';

interface Competing {
  readonly host: Host;
  readonly offers: readonly Offer[];
  readonly budget?: number | undefined;
}

export async function tryRequests(requests: readonly string[], options: TriggerOptions): Promise<void> {
  refuseIdleModel(options);
  if (requests.some((request) => !request.trim())) throw new UserError('A request cannot be empty.');
  if (options.out) vetOutput(options.out, []);
  const look = new Offers(new Files());
  const competing = await (options.installed ? installedHere : inWorkingFolder)(look, options);
  const field = fieldOf(competing.offers);
  const skillAt = (file: string): Skill => look.skillAt(file);
  const bodies = bodiesOf(field, skillAt);
  let tried = requests.map((request) => {
    const own = bestWithBody(request, field, bodies);
    const favourite = own && { skill: skillAt(own.path), own, field };
    return triedRequest(request, field, (file) => relativePath('.', file), undefined, favourite);
  });
  if (options.judge) tried = await withChoices(tried, { ...competing, offers: field.cards }, options);
  if (tried.some(({ choice }) => choice?.notRun !== undefined)) process.exitCode = EXIT.unable;

  const { host } = competing;
  if (options.format === 'json')
    return output([`${jsonText({ formatVersion: 1, host: host.id, requests: tried })}\n`], options.out);
  const others = competing.offers.length - field.cards.length;
  const among = `Among ${counted(field.cards.length, 'skill')} as ${host.name} lists them${others > 0 ? `; a model cannot start ${others} more` : ''}.`;
  await print(prettyTried(tried, among, screenFor(options.out)), options.out);
}

async function inWorkingFolder(look: Offers, options: TriggerOptions): Promise<Competing> {
  const targets = [await resolveTarget(look.files, '.')];
  const found = subjectsOf(look.files, targets, choicesOf(options));
  const subjects = found.filter(({ ignored, source }) => !ignored && !source);
  if (subjects.length === 0) throw new UserError(explainEmptyRun(targets, found));
  const skills = subjects.map(({ file }) => look.skillAt(withForwardSlashes(file)));
  const installable = skills.filter(({ source: { path: file = '', repository } }) =>
    isInstallable({ path: file, repository }),
  );
  const hosts = new Set(subjects.map(({ file, settings }) => listingHostOf(withForwardSlashes(file), settings.hosts)));
  const [host = hostHere(look, options)] = hosts.size === 1 ? hosts : [];
  return { host, offers: (installable.length > 0 ? installable : skills).map((skill) => offerOf(skill, host)) };
}

async function installedHere(look: Offers, options: TriggerOptions): Promise<Competing> {
  const host = hostHere(look, options);
  const { skills, listing } = (await import('../../installed/installed.js')).installedFor(host, look);
  const offers = skills.filter(({ status }) => status === 'listed' || status === 'manual').map(({ offer }) => offer);
  return { host, offers, budget: listing.budget };
}

function hostHere({ files }: Offers, options: TriggerOptions): Host {
  return listingHostOf(undefined, configured(files, path.resolve('SKILL.md'), choicesOf(options)).settings.hosts);
}

async function withChoices(
  tried: readonly TriedRequest[],
  { host, offers, budget }: Competing,
  options: TriggerOptions,
): Promise<TriedRequest[]> {
  const menu = menuOf(host, offers, budget);
  const questions = tried.map((each) => ({ menu, request: each.request, each }));
  const { askAbout } = await import('../run/choose.js');
  const { model, votes } = await askAbout(
    questions.filter(({ each }) => !each.byName),
    options,
  );
  return questions.map((question) => {
    const given = votes.get(question);
    return { ...question.each, choice: given && choiceResult(given, model) };
  });
}
