import type { VersionText } from './versions.ts';

export interface Change {
  id: string;
  kind: 'added' | 'changed' | 'withdrawn' | 'restored' | 'superseded' | 'overridden';
  /** The commit's time. Undefined if it is not committed yet. */
  date?: string | undefined;
  /** The revision that it replaced, if that differs from today's. */
  before?: string | undefined;
  /** The ruling that superseded or overrode it. */
  by?: string | undefined;
}

export interface EarlierRevision {
  id: string;
  revision: string;
  then: VersionText;
  now: VersionText;
}

export interface History {
  /** Newest first. */
  changes: Change[];
  earlier: EarlierRevision[];
}

export interface Removal {
  /** A game's id or a ruling's. */
  id: string;
  reason: string;
}
