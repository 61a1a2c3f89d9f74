/** Patches to Pagefind's browser script, which has no options for these. */
const PATCHES: { why: string; find: RegExp; put: string }[] = [
  {
    why: 'A piece of the index that fails to load must not look like a word with no matches',
    find: /("load_index_chunk"\)\))\.catch\(\(\)\s*=>\s*\{\s*\}\)/,
    put: '$1',
  },
  {
    why: 'A list of pieces that fails to load must not look like an empty site',
    find: /console\.error\(`Failed to load the meta index:[^`]*`\)/,
    put: 'throw new Error("Failed to load the meta index")',
  },
  {
    why: 'A failed start is reported by the search that needs it, not as an unhandled rejection',
    find: /this\.init\(\w+\?\.language\)/,
    put: '$&.catch(()=>{})',
  },
];

export function patchPagefindScript(script: string): string {
  return PATCHES.reduce((patched, { why, find, put }) => {
    if (!find.test(patched))
      throw new Error(`This version of Pagefind needs a new patch for pagefind.js. ${why}.`);
    return patched.replace(find, put);
  }, script);
}
