import type { LiveSkill } from './live-skill.js';

/** The skill that each open file is or lies in. A skill lives for as long as one of its files is open. */
export class Owners {
  private readonly byFile = new Map<string, LiveSkill>();
  private readonly bySkill = new Map<string, { readonly skill: LiveSkill; readonly files: number }>();

  constructor(private readonly onRelease: (skillKey: string) => void) {}

  of(fileKey: string): LiveSkill | undefined {
    return this.byFile.get(fileKey);
  }

  withKey(skillKey: string): LiveSkill | undefined {
    return this.bySkill.get(skillKey)?.skill;
  }

  *skills(): Iterable<LiveSkill> {
    for (const { skill } of this.bySkill.values()) yield skill;
  }

  set(fileKey: string, owner: LiveSkill | undefined): void {
    const before = this.byFile.get(fileKey);
    if (owner) this.byFile.set(fileKey, owner);
    else this.byFile.delete(fileKey);
    if (owner) this.count(owner, 1);
    if (before) this.count(before, -1);
  }

  private count(skill: LiveSkill, more: number): void {
    const files = (this.bySkill.get(skill.key)?.files ?? 0) + more;
    if (files > 0) return void this.bySkill.set(skill.key, { skill, files });
    this.bySkill.delete(skill.key);
    skill.dispose();
    this.onRelease(skill.key);
  }
}
