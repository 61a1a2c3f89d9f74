import { parentPort, workerData } from 'node:worker_threads';
import type { Casebook } from '../core/content/types.ts';
import { previewImages } from './preview-images/index.ts';
import { searchIndexFiles } from './search/build-index.ts';

const casebook = workerData as Casebook;
const [index, cards] = await Promise.all([searchIndexFiles(casebook), previewImages(casebook)]);
// A small Buffer is a view of a shared pool, all of which would be copied with it.
parentPort?.postMessage(new Map([...index, ...cards].map(([name, file]) => [name, new Uint8Array(file)])));
