import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { Ruling } from '../../../src/core/content/types.ts';
import { median, milliseconds } from '../measure.ts';

const EDITS = 3;
const POLL_MS = 100;
const MOST_POLLS = 600;
/** Lets the work that follows an edit, such as the search index, finish before the next. */
const REST_MS = 3000;

/** From saving a ruling's file to `dev` serving its new text. */
export async function editMilliseconds(
  cli: string,
  content: string,
  { id, game, slug }: Ruling,
): Promise<number> {
  const dev = spawn(
    process.execPath,
    [...process.execArgv, cli, 'dev', '--content', content, '--host', '127.0.0.1', '--port', '0'],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  try {
    let url: string | undefined;
    for await (const line of createInterface(dev.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
    dev.stdout.resume();
    const shows = async (text: string): Promise<void> => {
      for (let polls = 0; !(await (await fetch(`${url}${id}/`)).text()).includes(text); polls++) {
        if (polls > MOST_POLLS) throw new Error(`dev never showed "${text}".`);
        await setTimeout(POLL_MS);
      }
    };
    await shows('data-verdict');
    const times: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await setTimeout(REST_MS);
      appendFileSync(path.join(content, game, 'rulings', `${slug}.mdx`), `\nEdit${edit}.\n`);
      times.push(await milliseconds(() => shows(`Edit${edit}.`)));
    }
    return median(times);
  } finally {
    dev.kill();
  }
}
