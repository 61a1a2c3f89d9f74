import { PREVIEW_SIZE } from '../../core/content/publish/preview-image.ts';

export interface PreviewText {
  label?: string;
  heading?: string;
  panel?: string | undefined;
  footer?: string;
}

function box(style: object, children: unknown): object {
  return { type: 'div', props: { style: { display: 'flex', boxSizing: 'border-box', ...style }, children } };
}

function text(words: string, fontSize: number, lineClamp: number, style = {}): object {
  const wrapping = { display: 'block', lineClamp, lineHeight: 1.2, wordBreak: 'break-word' };
  return box({ ...wrapping, fontSize, ...style }, words.replace(/\s+/g, ' ').slice(0, 600));
}

const DIE = box(
  {
    position: 'relative',
    width: 44,
    height: 44,
    marginRight: 18,
    borderRadius: 10,
    background: '#fff',
    flexShrink: 0,
  },
  [7, 18, 29].map((at) =>
    box(
      { position: 'absolute', left: at, top: at, width: 8, height: 8, borderRadius: 4, background: '#000' },
      [],
    ),
  ),
);

/** The image in greyscale, as satori elements. `tintedPng` later turns black into the game's accent colour. */
export function layout({ label = '', heading = '', panel, footer = '' }: PreviewText): object {
  const frame = { flexDirection: 'column', justifyContent: 'space-between', padding: '44px 60px' };
  const length = panel?.length ?? 0;
  const [size, lines] = length > 190 ? [30, 5] : length > 90 ? [37, 4] : [50, 3];
  return box({ ...PREVIEW_SIZE, ...frame, background: '#000', color: '#fff' }, [
    box({ alignItems: 'center' }, [DIE, text(label, 28, 1, { color: '#ddd', width: 1010 })]),
    box({ flexDirection: 'column' }, [
      heading.length > 70 ? text(heading, 42, 3) : text(heading, 56, 2),
      panel &&
        box({ marginTop: 26, padding: '26px 34px', borderRadius: 20, background: '#fff' }, [
          text(panel, size, lines, { color: '#000', width: 1012 }),
        ]),
    ]),
    text(footer, 26, 1),
  ]);
}
