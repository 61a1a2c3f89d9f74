import { Resvg } from '@resvg/resvg-js';
import type { APIContext, GetStaticPathsResult } from 'astro';
import { ICON, ICON_SIZES } from '../../offline/icon.ts';

export function getStaticPaths(): GetStaticPathsResult {
  return ICON_SIZES.map((size) => ({ params: { size: String(size) } }));
}

export function GET({ params }: APIContext): Response {
  const fitTo = { mode: 'width', value: Number(params.size) } as const;
  const png = new Resvg(ICON, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
  return new Response(new Uint8Array(png), { headers: { 'content-type': 'image/png' } });
}
