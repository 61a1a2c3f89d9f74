import { createHash } from 'node:crypto';
import { optionalStyles } from '../styles/optional.ts';

const INLINE_CODE = /<(style|script)(?: type="module")?>(.+?)<\/\1>/gs;
const POLICY = /(?<=<meta http-equiv="content-security-policy" content=")[^"]+/;

const sources = new Map<string, string>();

/** How a content security policy names inline code. The same few blocks recur on every page. */
function sourceOf(code: string): string {
  const source = sources.get(code) ?? ` 'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  sources.set(code, source);
  return source;
}

/** Gives a page the optional styles that it uses, and drops from its policy the hashes of other pages' code. */
export function finishPage(html: string): string {
  const styles = optionalStyles(html);
  // Only hashes that Astro listed are kept, so a script that it did not write stays blocked.
  const used = new Set([...html.matchAll(INLINE_CODE)].map(([, , code = '']) => sourceOf(code)));
  const narrowed = (policy: string): string =>
    policy
      .replace(/ 'sha256-[^']+'/g, (source) => (used.has(source) ? source : ''))
      .replace("style-src 'self'", (start) => (styles ? start + sourceOf(styles) : start));
  return html
    .replace(POLICY, narrowed)
    .replace('</head>', (end) => (styles ? `<style>${styles}</style>${end}` : end));
}
