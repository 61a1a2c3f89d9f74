import { renderAsync } from '@resvg/resvg-js';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import satori from 'satori';
import { PREVIEW_SIZE } from '../../core/content/publish/preview-image.ts';
import { layout, type PreviewText } from './layout.ts';
import { tintedPng } from './png.ts';

const { resolve } = createRequire(import.meta.url);
const fonts = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese'].map((name) => ({
  name,
  data: readFileSync(resolve(`@fontsource/inter/files/inter-${name}-600-normal.woff`)),
}));

/** Draws the first of `choices` for which the font has every letter, or else an image without words. */
export async function drawPreview(colour: string, [text = {}, ...others]: PreviewText[]): Promise<Buffer> {
  const missing: string[] = [];
  const loadAdditionalAsset = (_language: string, letters: string): Promise<[]> => {
    missing.push(letters);
    return Promise.resolve([]);
  };
  const svg = await satori(layout(text) as Parameters<typeof satori>[0], {
    ...PREVIEW_SIZE,
    fonts,
    loadAdditionalAsset,
  });
  if (missing.length > 0) return drawPreview(colour, others);
  const { pixels } = await renderAsync(svg, { font: { loadSystemFonts: false } });
  return tintedPng(pixels, colour);
}
