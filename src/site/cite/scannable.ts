import { cite as words } from '#words';

/** A longer link makes a code too fine to scan from a phone's screen. */
const LONGEST = 1000;

/** What the QR code holds: the link, or else the link without its inputs, and the caption that says which. */
export function scannable(link: string): { text?: string; caption: string } {
  const bare = new URL(link);
  bare.search = `rev=${bare.searchParams.get('rev')}`;
  if (link.length <= LONGEST)
    return { text: link, caption: link === bare.href ? words.scan : words.scanWithInputs };
  return bare.href.length <= LONGEST
    ? { text: bare.href, caption: words.inputsLeftOut }
    : { caption: words.noQr };
}
