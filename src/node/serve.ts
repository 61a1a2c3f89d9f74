import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import { InputError } from '../core/problem.ts';
import { originOf, type Listening } from './listening.ts';
import { builtBase } from './output.ts';

const PORTS_TRIED = 20;
const LAST_PORT = 65_535;

/** Serves a built site as a static host would, under the base path that it was built for. */
export async function serveSite(
  out: string,
  { host, port }: Listening,
): Promise<{ server: Server; url: string }> {
  const base = encodeURI(builtBase(out));
  const files = sirv(out, { dev: true, etag: true, extensions: [] });
  const notFound = (response: ServerResponse): void => {
    const page = path.join(out, '404.html');
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(existsSync(page) ? readFileSync(page) : '');
  };
  const server = createServer((request, response) => {
    const [, address = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const redirect = (to: string): void => void response.writeHead(302, { location: to + query }).end();
    if (address !== base && (address === '/' || `${address}/` === base)) return redirect(base);
    if (!address.startsWith(base) || /\/\/|\\/.test(address)) return notFound(response);
    if (/\/[^/.]+$/.test(address)) return redirect(`${address}/`);
    // Left to itself, sirv would answer /game/index/ with /game/index.html, the game's own page.
    request.url = address.slice(base.length - 1).replace(/\/$/, '/index.html');
    files(request, response, () => notFound(response));
  });

  for (let candidate = port; !(await listens(server, host, candidate)); candidate++) {
    if (candidate >= Math.min(port + PORTS_TRIED, LAST_PORT))
      throw new InputError(`Ports ${port} to ${candidate} are taken.`, 'Choose another with --port.');
  }
  return { server, url: originOf({ host, port: (server.address() as AddressInfo).port }) + base };
}

function listens(server: Server, host: string, port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const failed = (fault: NodeJS.ErrnoException): void =>
      fault.code === 'EADDRINUSE' ? resolve(false) : reject(fault);
    server.once('error', failed).listen(port, host, () => resolve(true));
  });
}
