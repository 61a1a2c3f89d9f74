// Reads the address, and shows a message for the keeper or fetches the form.
import { render, type JSX } from 'preact';
import { editRoutes } from '../../core/content/publish/edit-format.ts';
import { routes } from '../../core/routes.ts';
import { edit as words, editLinks } from '#words';
import { href } from '../href.ts';
import { fill } from '../../core/words/phrases.ts';
import { askMessage } from './ask.ts';
import { fetchData } from './fetch-data.ts';
import { query, type Repository } from './host.ts';
import { KeeperMessage } from './KeeperMessage.tsx';

const root = document.querySelector<HTMLElement>('[data-edit]');
const asked = new URLSearchParams(location.search);
const [ruling, game, report, ask] = ['ruling', 'game', 'report', 'ask'].map((name) =>
  asked.get(name)?.normalize('NFC'),
);

function Notice({ text }: { text: string }): JSX.Element {
  return (
    <header class="page-head edit-head">
      <h1>{words.pageTitle}</h1>
      <p class="lede" role="status">
        {text}
      </p>
    </header>
  );
}

async function start(root: HTMLElement): Promise<void> {
  const games = [...root.querySelectorAll<HTMLElement>('[data-game]')].map(({ dataset }) => dataset.game);
  const repository = root.dataset.repository
    ? (JSON.parse(root.dataset.repository) as Repository)
    : undefined;
  root.replaceChildren();
  if (ask !== undefined) {
    const message = askMessage(ask.trim(), asked.get('about') ?? '');
    return render(<KeeperMessage heading={editLinks.ask} {...{ message }} />, root);
  }
  if (report) {
    const address = location.origin + href(routes.ruling(report.replace(/^\/+/, '').toWellFormed()));
    const message = {
      title: fill(editLinks.reportTitle, { id: report }),
      body: fill(editLinks.reportBody, { address }),
    };
    return render(<KeeperMessage heading={editLinks.report} {...{ message }} />, root);
  }
  const [gameId = '', slug] = ruling ? (/^([^/]*)\/?(.*)$/.exec(ruling)?.slice(1) ?? []) : [game];
  const missing = <Notice text={fill(words.notFound, { id: ruling ?? gameId })} />;
  render(<Notice text={words.loading} />, root);
  try {
    const form =
      games.includes(gameId) && (await (await import('./edit-form.tsx')).openForm(gameId, slug, repository));
    const current =
      !form && ruling && new Map(await fetchData<[string, string][]>(editRoutes.moved())).get(ruling);
    if (current) location.replace(`?${query({ ruling: current })}`);
    else render(form || missing, root);
  } catch {
    render(<Notice text={words.failed} />, root);
  }
}

if (root && (ruling || game || report || ask !== undefined)) void start(root);
