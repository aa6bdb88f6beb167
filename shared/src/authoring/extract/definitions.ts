// A `[label]: target` line or a footnote serves only its own file, so each goes to the sides that use it.
import { contains, type Span } from '../../text/span.js';
import type { PlacedNode } from '../exact.js';
import { bodyOf, type Chapter } from './chapter.js';

export interface Side {
  /** The definitions that this side needs from the other. */
  readonly gains: readonly Span[];
  /** Its own that only the other side needs, or that would hide one which it gains. */
  readonly loses: readonly Span[];
}

export function definitionsAcross(nodes: readonly PlacedNode[], chapter: Chapter): { leaving: Side; staying: Side } {
  const definitions = nodes.filter(({ type }) => type === 'definition' || type === 'footnoteDefinition');
  const uses = nodes.filter(({ type }) => type.endsWith('Reference'));
  // Of several with one label, the first holds.
  const byKey = new Map(definitions.toReversed().map((definition) => [keyOf(definition), definition]));
  const usedKeys = new Set(uses.map(keyOf));
  const used = definitions.filter((definition) => usedKeys.has(keyOf(definition)));

  const neededBy = (holds: (offset: number) => boolean): Set<PlacedNode> => {
    const needed = new Set<PlacedNode>();
    const need = (found: readonly PlacedNode[]): void =>
      found.flatMap((use) => byKey.get(keyOf(use)) ?? []).forEach((definition) => needed.add(definition));
    need(uses.filter(({ start }) => holds(start) && !used.some((definition) => contains(definition, start))));
    // A footnote may use others in its turn.
    for (const definition of needed) need(uses.filter(({ start }) => contains(definition, start)));
    return needed;
  };
  const isLeaving = (offset: number): boolean => contains(chapter, offset);
  const isStaying = (offset: number): boolean => !contains(bodyOf(chapter), offset);
  const [leaving, staying] = [neededBy(isLeaving), neededBy(isStaying)];
  const sideOf = (holds: typeof isLeaving, own: Set<PlacedNode>, other: Set<PlacedNode>): Side => ({
    gains: definitions.filter((each) => own.has(each) && !holds(each.start)),
    loses: definitions.filter((each) => {
      const first = byKey.get(keyOf(each)) ?? each;
      const isHiding = first !== each && own.has(first) && !holds(first.start);
      return holds(each.start) && (isHiding || (other.has(each) && !own.has(each)));
    }),
  });
  return { leaving: sideOf(isLeaving, leaving, staying), staying: sideOf(isStaying, staying, leaving) };
}

function keyOf(node: PlacedNode): string {
  return `${node.type.startsWith('footnote') ? '^' : ' '}${'identifier' in node ? node.identifier : ''}`;
}
