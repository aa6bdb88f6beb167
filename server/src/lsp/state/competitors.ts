import path from 'node:path';
import type { Host } from '../../../../shared/src/hosts/types.js';
import type { Library, SkillSummary } from '../../../../shared/src/measures/library/library.js';
import { remembered } from '../../../../shared/src/text/memo.js';
import { offerOf, type Offer } from '../../../../shared/src/triggers/offer.js';
import { fieldOf, type Field } from '../../../../shared/src/triggers/ranking.js';
import { countsOf } from '../../../../shared/src/triggers/weights.js';
import type { Files } from '../../files/files.js';
import { competitorsIn, readForListing } from '../../project/offers.js';
import { rootOfManifest } from '../../project/packages.js';
import { stepsBetween } from '../../../../shared/src/plugins/files.js';
import { withForwardSlashes } from '../../workspace/paths.js';
import type { Pace } from './pace.js';

/** Whose requests are meant. */
export interface Arena {
  readonly library: Library;
  readonly repository: string | undefined;
  readonly host: Host;
}

interface Kept {
  readonly library: Library;
  readonly field: Field;
  /** The skills that have changed since. */
  readonly outdated: Set<string>;
}

/** More than these are read in the background, between keystrokes. */
const MOST_READ_AT_ONCE = 12;
const COURTESY_MS = 8;
const OWN_FILE = /^(.*)\/(?:skill\.md|agents\/openai\.yaml)$/i;
const SUMMARY_PARTS = ['name', 'description', 'whenToUse', 'manual'] as const;

/** What hosts offer of the workspace's skills. Nothing is read before a request is matched. */
export class Competitors {
  private readonly offers = new Map<string, { readonly summary: SkillSummary; readonly byHost: Map<Host, Offer> }>();
  /** The skills that were read from a folder, by its path and by its real path. */
  private readonly byFolder = new Map<string, Set<string>>();
  private readonly fields = new Map<string, Kept>();
  private readonly reading = new Map<string, Promise<void>>();

  constructor(
    private readonly files: Files,
    private readonly pace: Pace,
    private readonly onRead: () => void,
  ) {}

  /** Nothing while skills are still being read. It may be out of date about the skill at `own`, which is typed in. */
  fieldIfRead(arena: Arena, own?: string): Field | undefined {
    const kept = this.fields.get(keyOf(arena));
    if (kept?.library === arena.library && [...kept.outdated].every((file) => file === own)) return kept.field;
    const summaries = competitorsIn(arena.library.skills, arena.repository);
    if (summaries.filter((each) => !this.offersOf(each).has(arena.host)).length <= MOST_READ_AT_ONCE)
      return this.build(arena);
    void this.read(arena).then(this.onRead);
    return undefined;
  }

  async field(arena: Arena, own?: string): Promise<Field> {
    return this.fieldIfRead(arena, own) ?? this.read(arena).then(() => this.build(arena));
  }

  /** A file or folder, on disk or in its buffer. Without one, anything may have changed. */
  changed(file?: string): void {
    const reach = file && withForwardSlashes(rootOfManifest(file) ?? file);
    const folder = reach && OWN_FILE.exec(reach)?.[1];
    const folders = folder ? [folder] : [...this.byFolder.keys()].filter((each) => !reach || stepsBetween(reach, each));
    for (const skill of folders.flatMap((each) => [...(this.byFolder.get(each) ?? [])])) {
      this.offers.delete(skill);
      for (const { outdated } of this.fields.values()) outdated.add(skill);
    }
  }

  private build(arena: Arena): Field {
    const { library, repository, host } = arena;
    const field = fieldOf(competitorsIn(library.skills, repository).map((summary) => this.offerOf(summary, host)));
    this.fields.set(keyOf(arena), { library, field, outdated: new Set() });
    return field;
  }

  private read(arena: Arena): Promise<void> {
    return remembered(this.reading, keyOf(arena), async (key) => {
      try {
        for (const summary of competitorsIn(arena.library.skills, arena.repository))
          if (await this.pace.next(COURTESY_MS)) countsOf(this.offerOf(summary, arena.host));
      } finally {
        this.reading.delete(key);
      }
    });
  }

  private offerOf(summary: SkillSummary, host: Host): Offer {
    return remembered(this.offersOf(summary), host, () =>
      offerOf(readForListing(this.files.part(), path.normalize(summary.path)), host),
    );
  }

  /** A change that no watcher told of shows in the summary. */
  private offersOf(summary: SkillSummary): Map<Host, Offer> {
    const kept = this.offers.get(summary.path);
    if (kept && SUMMARY_PARTS.every((part) => kept.summary[part] === summary[part])) return kept.byHost;
    const byHost = new Map<Host, Offer>();
    this.offers.set(summary.path, { summary, byHost });
    for (const file of [summary.path, summary.realPath ?? summary.path])
      remembered(this.byFolder, path.posix.dirname(file), () => new Set()).add(summary.path);
    return byHost;
  }
}

function keyOf({ host, repository }: Arena): string {
  return `${host.id} ${repository}`;
}
