// `casebook build` and `casebook dev` run Astro with this file, in a workspace that holds the checked content.
import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import remarkGfm from 'remark-gfm';
import { ENTRY_POINTS } from './src/node/club-widgets/entry-points.ts';
import { remarkEntry } from './src/core/markdown/plugins/index.ts';
import { FOOTNOTE_WORDS } from './src/core/markdown/plugins/footnotes.ts';

export default defineConfig({
  srcDir: 'src/site',
  trailingSlash: 'ignore',
  integrations: [mdx({ optimize: true })],
  markdown: {
    processor: unified({
      gfm: false,
      smartypants: false,
      remarkPlugins: [remarkGfm, remarkEntry],
      remarkRehype: FOOTNOTE_WORDS,
    }),
    // Shiki writes inline styles, which the content security policy forbids.
    syntaxHighlight: false,
  },
  build: {
    // One request paints the verdict, which matters most on a weak signal.
    inlineStylesheets: 'always',
    assets: 'assets',
    // One page is drawn while others wait for the disk.
    concurrency: 8,
  },
  vite: {
    resolve: { alias: ENTRY_POINTS },
    // The content security policy allows no inline script.
    build: { assetsInlineLimit: 0 },
  },
  devToolbar: { enabled: false },
});
