import { gzipSync } from 'node:zlib';

const PAGES_PER_SAMPLE = 20;

/** Estimates gzipped sizes. Pages compress alike, so only one in twenty is gzipped and the rest use its ratio. */
export function storedSizes(): (name: string, content: Buffer) => number {
  let [pages, ratio] = [0, 1];
  return (name, content) => {
    // Pagefind's own files are gzipped already.
    if (name.includes('.pf_')) return content.length;
    if (!name.endsWith('.html')) return gzipSync(content).length;
    if (pages++ % PAGES_PER_SAMPLE === 0) ratio = gzipSync(content).length / content.length;
    return Math.round(content.length * ratio);
  };
}
