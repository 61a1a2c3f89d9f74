import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { Casebook } from '../../../src/core/content/types.ts';
import { installPeers } from '../peers.ts';
import { processCost, type Cost } from '../process-cost.ts';

/** With no sidebar: Starlight's default lists every page on every page, which would flatter us. */
const CONFIG = `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Rulings', sidebar: [] })] };`;
const COLLECTION = `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`;

export function installStarlight(): string {
  return installPeers('@astrojs/starlight@0.43.1', `astro@${manifest.dependencies.astro}`);
}

/** A cold build of the same entries, without their widgets and with Starlight's own callouts, into `project`/dist. */
export function buildStarlight(project: string, { rulings }: Casebook): Cost {
  for (const stale of ['src', 'dist', '.astro', 'node_modules/.astro', 'node_modules/.vite']) {
    rmSync(path.join(project, stale), { recursive: true, force: true });
  }
  const write = (name: string, text: string): void => {
    mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    writeFileSync(path.join(project, name), text);
  };
  write('astro.config.mjs', CONFIG);
  write('src/content.config.ts', COLLECTION);
  for (const { id, title, verdict, body } of rulings) {
    const prose = body
      .replace(/^<Widget .*$/gm, '')
      .replace(/^<(\w+)>$/gm, ':::note[$1]')
      .replace(/^<\/\w+>$/gm, ':::');
    const text = `**${verdict}**\n\n${prose}`;
    write(`src/content/docs/${id}.mdx`, `---\ntitle: ${JSON.stringify(title)}\n---\n\n${text}`);
  }
  return processCost(['node_modules/astro/bin/astro.mjs', 'build'], project);
}
