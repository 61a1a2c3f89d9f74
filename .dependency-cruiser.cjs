const { builtinModules } = process.getBuiltinModule('node:module');

/** What each folder of src/ may import, besides itself. Imports point one way: up this table. */
const LAYERS = {
  dice: [],
  widgets: ['dice'],
  games: ['dice', 'widgets'],
  model: ['dice', 'widgets'],
  core: ['model'],
  node: ['model', 'core'],
  search: ['model'],
  site: ['dice', 'widgets', 'model', 'search'],
  pages: ['model', 'site'],
  build: ['widgets', 'model', 'search'],
  cli: ['model', 'core', 'node', 'build'],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer}-imports`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: [`^src/(${[layer, ...allowed].join('|')})/`, '^src/words[.]json$'] },
    })),
    {
      name: 'pure-layers',
      comment: 'Dice, widgets and games run in the browser, in Node and in tests, so they depend on nothing.',
      severity: 'error',
      from: { path: '^src/(dice|widgets|games)/' },
      to: { pathNot: '^src/' },
    },
    {
      name: 'games-apart',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'portable-core',
      comment: 'The core also runs in a browser, so nothing that it imports, however indirectly, needs Node.',
      severity: 'error',
      from: { path: '^src/core/' },
      to: { path: `^(src/node/|node:|(${builtinModules.join('|')})$)`, reachable: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
