import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { edit as words } from '#words';
import { copy } from '../cite/copy.ts';
import type { Message } from './host.ts';

/** Stands in for a new issue where the site has no repository. */
export function KeeperMessage({ heading, message }: { heading: string; message: Message }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  const copyMessage = (): void => {
    copy(box.current?.value ?? '').then(
      () => setStatus(words.copied),
      () => {
        box.current?.select();
        setStatus(words.notCopied);
      },
    );
  };
  return (
    <div class="edit-fields edit-message">
      <header class="page-head edit-head">
        <h1>{heading}</h1>
        <p class="lede">{words.messageHelp}</p>
      </header>
      <div class="edit-field">
        <label for="message">{words.message}</label>
        <textarea id="message" ref={box} rows={9} defaultValue={`${message.title}\n\n${message.body}`} />
      </div>
      <div class="edit-row">
        <button type="button" class="button primary" onClick={copyMessage}>
          {words.copyMessage}
        </button>
        <p role="status">{status}</p>
      </div>
    </div>
  );
}
