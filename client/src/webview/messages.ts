import type { Action } from '../../../shared/src/protocol.js';

export type PanelSection = 'hosts' | 'capabilities';

export interface ToPanel {
  /** Absent when no skill is open. */
  readonly html: string | undefined;
  /** To scroll to. It comes with every card until the panel, which may still be loading, says `sectionShown`. */
  readonly section: PanelSection | undefined;
}

export type FromPanel = { readonly type: 'ready' } | { readonly type: 'sectionShown' } | Action;
