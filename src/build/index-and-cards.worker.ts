import { parentPort, workerData } from 'node:worker_threads';
import type { Casebook } from '../model/types.ts';
import { cardFiles } from './cards/index.ts';
import { searchIndexFiles } from './search-index.ts';

const casebook = workerData as Casebook;
const [index, cards] = await Promise.all([searchIndexFiles(casebook), cardFiles(casebook)]);
// A small Buffer is a view of a shared pool, all of which would be copied with it.
parentPort?.postMessage(new Map([...index, ...cards].map(([name, file]) => [name, new Uint8Array(file)])));
