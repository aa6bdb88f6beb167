import type { FixParams, Location, RewriteParams, Scorecard } from '../../../shared/src/protocol.js';

export type PanelSection = 'hosts';

export interface ToPanel {
  /** Null when no skill is open. */
  readonly card: Scorecard | null;
  /** To scroll to. It comes with every card until the panel, which may still be loading, says `sectionShown`. */
  readonly section: PanelSection | undefined;
}

export type FromPanel =
  | { readonly type: 'ready' }
  | { readonly type: 'sectionShown' }
  | { readonly type: 'reveal'; readonly location: Location }
  | { readonly type: 'fix'; readonly fix: FixParams }
  | { readonly type: 'rewrite'; readonly rewrite: RewriteParams }
  | { readonly type: 'judge'; readonly uri: string };
