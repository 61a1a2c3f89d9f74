import board from './board.css?inline';
import list from './list.css?inline';
import odds from './odds.css?inline';
import pool from './pool.css?inline';
import table from './table.css?inline';
import timeline from './timeline.css?inline';
import tray from './tray.css?inline';
import turns from './turns.css?inline';

export const PART_STYLES = {
  'w-pool': pool,
  'w-tray': tray,
  'w-is-tray': tray,
  'w-is-list': list,
  'w-is-record': list,
  'w-odds': odds,
  'w-board': board,
  'w-timeline': timeline,
  'w-turns': turns,
  'w-lookup': table,
};
