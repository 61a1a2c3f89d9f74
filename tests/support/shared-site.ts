import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { serveSite } from '../../src/node/serve.ts';
import { SITES } from '../sites/index.ts';
import { casebook } from './cli.ts';

type Name = keyof typeof SITES;

const served = new Map<Name, ReturnType<typeof serve>>();

/** One of the sites in tests/sites, built once a run when a test first asks for it. Never write to `out`. */
export function sharedSite(name: Name) {
  if (!served.has(name)) served.set(name, serve(name));
  return served.get(name)!;
}

async function serve(name: Name) {
  const out = await built(name);
  const { server, url } = await serveSite(out, { host: '127.0.0.1', port: 0 });
  server.unref();
  return { url, out };
}

/** The worker that creates the site's folder builds it. Any other waits for the result. */
async function built(name: Name) {
  const folder = path.join(tmpdir(), `shared ${name.replaceAll('/', '-')}`);
  const [out, result] = [path.join(folder, 'site'), path.join(folder, 'result.json')];
  if (claim(folder)) {
    const outcome = await Promise.resolve()
      .then(() => casebook(['build', '--out', out, ...SITES[name]()]))
      .catch((fault: Error) => ({ status: 1, stderr: fault.stack }));
    writeFileSync(`${result}.part`, JSON.stringify(outcome));
    renameSync(`${result}.part`, result);
  }
  while (!existsSync(result)) await setTimeout(100);
  const { status, stderr } = JSON.parse(readFileSync(result, 'utf8'));
  if (status !== 0) throw new Error(`The shared site "${name}" failed to build:\n${stderr}`);
  return out;
}

function claim(folder: string) {
  try {
    mkdirSync(folder);
    return true;
  } catch (fault) {
    if ((fault as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw fault;
  }
}
