import { crc32, deflateSync } from 'node:zlib';
import { PREVIEW_SIZE } from '../../core/content/publish/preview-image.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * A drawing in greys, as a PNG of 16 tints from `colour` (for black) to white. That is far smaller than
 * the rasteriser's own full-colour PNG, and needs no search for a palette.
 */
export function tintedPng(rgba: Buffer, colour: string): Buffer {
  const { width, height } = PREVIEW_SIZE;
  const stride = width / 2 + 1;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 1; x < stride; x++, from += 8) {
      rows[y * stride + x] = ((rgba[from] ?? 0) & 0xf0) | ((rgba[from + 4] ?? 0) >> 4);
    }
  }
  const channels = [...Buffer.from(colour.slice(1), 'hex')];
  const tints = Array.from({ length: 16 }, (_, step) =>
    channels.map((dark) => dark + ((255 - dark) * step) / 15),
  );
  // Four bits a pixel, from a palette.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 4, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(tints.flat())),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
