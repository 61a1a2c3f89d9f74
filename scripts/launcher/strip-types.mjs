// Node runs TypeScript by itself, except under node_modules, which is where an installed Casebook lives.
import { readFileSync } from 'node:fs';
import { enableCompileCache, registerHooks, stripTypeScriptTypes } from 'node:module';
import { resolveNative } from './native.mjs';

// Node keeps compiled modules in its temporary folder, which halves the time that a later command takes to start.
enableCompileCache();

const root = new URL('../..', import.meta.url).href;

if (root.includes('/node_modules/')) {
  registerHooks({
    resolve: resolveNative,
    load(url, context, next) {
      if (!url.startsWith(root) || !url.endsWith('.ts')) return next(url, context);
      const source = stripTypeScriptTypes(readFileSync(new URL(url), 'utf8'));
      return { format: 'module', source, shortCircuit: true };
    },
  });
}
