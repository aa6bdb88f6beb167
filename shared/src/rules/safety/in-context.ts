// What the rest of a skill says of a risky line. A passage is checked alone, so this cannot be kept with it.
import { commentAround } from '../../markdown/comments.js';
import { runsDownloadUnasked } from '../../measures/capabilities/gravity.js';
import { judgedCapabilitiesOf } from '../../measures/capabilities/index.js';
import { addressesIn, hostOf, isRealHost } from '../../measures/capabilities/subjects.js';
import { isScript, isTestData } from '../../measures/intent/live.js';
import { wordsIn } from '../../prose/sentences.js';
import { stanceAt } from '../../prose/stance.js';
import { SECURITY_WORK, UNSPACED_SECURITY_WORK } from '../../prose/vocabulary/safety.js';
import { documentOf, type Document } from '../../skill/document.js';
import { textOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { includesAny } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lastStartingBy, slice } from '../../text/span.js';
import type { Finding } from '../rule.js';

/** Anybody can give a short link any name. */
export const SHORTENERS = ['bit.ly/', 'tinyurl.com/'];
const INSTALLING = ['install', 'setup', 'set up', '//get.', 'download', '安装', 'インストール', '설치'];
/** Parts of an address that could be anybody's. */
const NAMELESS = setOf(`
  www get cli install installer setup download downloads dl cdn static assets raw githubusercontent github gitlab com refs heads
  main master latest stable releases script scripts bin tool tools helper api app dev ai oss io unix linux macos sh bash py ps1`);
const REACH = 600;

/** A skill about attacks keeps it in a page, a data file or a test, and gives no order to do it. */
export function isSampleAttack(skill: Skill, finding: Finding): boolean {
  const { path = '', repository = '' } = skill.source;
  const [home, file] = [path.slice(repository.length), skill.bundle?.files.get(finding.file ?? '')];
  const document = documentWith(skill, finding);
  const isShown =
    file &&
    !isScript(file) &&
    !isHidden(document, finding) &&
    !stanceAt(document, finding.at.start).includes('ordered');
  if (!isShown && !(repository && isTestData({ file: { path: home } }))) return false;
  const subject = `${subjectOf(skill)} ${repository && home} ${finding.file}`.replace(/[/_.-]/g, ' ');
  return wordsIn(subject).has(SECURITY_WORK) || UNSPACED_SECURITY_WORK.test(subject);
}

/** The download installs a tool that the skill is about or uses, from an address that bears the tool's name. */
export function installsItsTool(skill: Skill, finding: Finding): boolean {
  const document = documentWith(skill, finding);
  const { start, end } = finding.at;
  const [address = '', other] = addressesIn(slice(document.text, finding.at)).map((match) => match[0]);
  const around = document.text.slice(Math.max(0, start - REACH), end + REACH);
  if (other || !address.startsWith('https:') || !isRealHost(hostOf(address)) || includesAny(address, SHORTENERS))
    return false;
  const said = ` ${wordsOfName(`${subjectOf(skill)} ${around.replace(/\S*:\/\/\S*/g, '')}`).join(' ')} `;
  return (
    namesIn(includesAny(around, INSTALLING) ? address : (hostOf(address) ?? '')).some((name) =>
      said.includes(` ${name} `),
    ) &&
    !isHidden(document, finding) &&
    !judgedCapabilitiesOf(skill).some(runsDownloadUnasked)
  );
}

/** Of the publisher or the product. A script's own name counts only in the form `install-NAME`. */
function namesIn(address: string): string[] {
  const [host = '', ...folders] = address.replace(/^https:\/\/|[?#].*/g, '').split('/');
  const parts = [
    ...host.split('.').slice(0, -1),
    ...folders.filter((part) => !part.includes('.') || includesAny(part, INSTALLING)),
  ];
  return parts
    .map((part) =>
      wordsOfName(part)
        .filter((word) => !NAMELESS.has(word))
        .join(' '),
    )
    .filter(({ length }) => length > 2);
}

function wordsOfName(text: string): string[] {
  return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

function subjectOf({ frontmatter }: Skill): string {
  return ['name', 'description'].map((key) => textOf(frontmatter, key) ?? '').join(' ');
}

function documentWith(skill: Skill, finding: Finding): Document {
  const file = skill.bundle?.files.get(finding.file ?? '');
  return file ? documentOf(file) : skill;
}

function isHidden({ sections }: Document, { at }: Finding): boolean {
  const placed = lastStartingBy(sections, at.start);
  return placed !== undefined && commentAround(placed.section, at.start - placed.start) !== undefined;
}
