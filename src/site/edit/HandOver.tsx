import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { edit as words } from '#words';
import { copy } from '../cite/copy.ts';
import { fill } from '../../core/words/phrases.ts';
import type { FormProblem } from './head-problems.ts';
import { hostOf, proposal, type Repository } from './host.ts';

interface Props {
  file: { path: string; text: string; isNew: boolean };
  repository: Repository | undefined;
  /** The errors to list. */
  errors: readonly FormProblem[];
  /** Says whether the file may go. */
  attempt: () => boolean;
  handed: () => void;
}

/** The ways out of the form: the git host's own page, or a download. */
export function HandOver({ file, repository, errors, attempt, handed }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: '', status: '' });
  const offer = proposal(repository, file);
  const name = file.path.split('/').at(-1) ?? '';
  const folder = [repository?.folder ?? 'content', ...file.path.split('/').slice(0, -1)]
    .filter(Boolean)
    .join('/');
  const values = { host: hostOf(repository?.url) ?? '', name, folder };
  const finish = (status: string, done = true): void => {
    setOutcome({ text: file.text, status: fill(status, values) });
    if (done) handed();
  };
  const download = (): void => {
    if (!attempt()) return;
    const url = URL.createObjectURL(new Blob([file.text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    finish(words.downloaded);
  };
  const leaveSelected = (): void => {
    box.current?.closest('details')?.setAttribute('open', '');
    box.current?.select();
    finish(words.notCopied, false);
  };
  const propose = (event: Event): void => {
    if (!attempt()) event.preventDefault();
    else if (offer?.filled) finish(words.opened);
    else copy(file.text).then(() => finish(words.copied), leaveSelected);
  };
  const { steps } = words;
  const paste = offer?.filled ? [] : [file.isNew ? steps.paste : steps.replace];
  const shown = offer
    ? [offer.filled ? steps.openFilled : steps.openCopied, ...paste, steps.commit]
    : [steps.download, file.isNew ? steps.put : steps.putOver, steps.publish];
  return (
    <section class="edit-hand-over" aria-labelledby="hand-over">
      <h2 id="hand-over" class="label ruled">
        {words.handOver}
      </h2>
      <ol>
        {shown.map((step) => (
          <li>{fill(step, values)}</li>
        ))}
      </ol>
      <div class="edit-row">
        {offer && (
          <a class="button primary" href={offer.url} target="_blank" rel="noreferrer" onClick={propose}>
            {fill(words.propose, values)}
          </a>
        )}
        <button type="button" class={offer ? 'button' : 'button primary'} onClick={download}>
          {words.download}
        </button>
      </div>
      <div role="alert">
        {errors.length > 0 && (
          <div class="edit-problem error">
            <strong>{words.mendFirst}</strong>
            <ul>
              {errors.map(({ field, text }) => (
                <li>{field in words.label ? <a href={`#field-${field}`}>{text}</a> : text}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
      <p role="status">{outcome.text === file.text && outcome.status}</p>
      <details>
        <summary>{fill(words.showFile, values)}</summary>
        <textarea ref={box} readOnly rows={12} aria-label={name} value={file.text} />
      </details>
    </section>
  );
}
