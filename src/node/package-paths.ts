import { existsSync } from 'node:fs';
import path from 'node:path';

export const PACKAGE_ROOT = path.join(import.meta.dirname, '../..');

const PARENT = path.dirname(PACKAGE_ROOT);

/** Nearest first: npm puts our dependencies beside an installed copy, or inside it where the club has another version. */
export const MODULE_FOLDERS = [
  path.join(PACKAGE_ROOT, 'node_modules'),
  ...(path.basename(PARENT) === 'node_modules' ? [PARENT] : []),
].filter(existsSync);
