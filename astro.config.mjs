import { defineConfig } from 'astro/config';
import casebook from './src/site/integration/index.ts';

export default defineConfig({ integrations: [casebook({ content: 'content' })] });
