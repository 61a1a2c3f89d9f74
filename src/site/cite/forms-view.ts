import { element } from '../dom.ts';
import { FORMS, type Citation } from './forms.ts';
import { cite as words } from '#words';

const LONGEST_CHOICE = 70;

/** A passage keeps its callout's label, so that an inference is never quoted as the rule. */
function quoteOf(passage: HTMLElement): string {
  const head = (passage.closest('.callout') ?? passage.querySelector(':scope > .callout'))?.firstElementChild;
  const body = passage.querySelector<HTMLElement>(':scope > .callout > div') ?? passage;
  const [label, detail] = [...(head?.children ?? [])].map(({ textContent }) => textContent.trim());
  const prefix = label ? `${label}${detail ? ` (${detail})` : ''}: ` : '';
  return (prefix + body.innerText).replace(/\s+/g, ' ').trim();
}

function passageChoice(): HTMLSelectElement {
  const selected = getSelection()?.anchorNode?.parentElement?.closest('[id^="p."]');
  const chosen = selected ?? document.querySelector(':target');
  const options = [...document.querySelectorAll<HTMLElement>('.prose [id^="p."]')].map((passage) => {
    const letters = [...quoteOf(passage)];
    const label = letters.slice(0, LONGEST_CHOICE).join('') + (letters.length > LONGEST_CHOICE ? '…' : '');
    return new Option(label, passage.id);
  });
  const select = element('select', { id: 'cite:part' }, new Option(words.whole, ''), ...options);
  select.value = options.find(({ value }) => value === chosen?.id)?.value ?? '';
  return select;
}

export function formsView(
  citation: Citation,
  copy: (text: string) => Promise<void>,
  uncopied: boolean,
): Node[] {
  const part = passageChoice();
  const box = element('textarea', { readOnly: true, rows: 7, ariaLabel: words.citation });
  const status = element('p', { role: 'status' }, uncopied ? words.copyByHand : '');
  let form: keyof typeof FORMS = uncopied ? 'link' : 'text';

  const write = (): void => {
    const passage = document.getElementById(part.value);
    const link = `${citation.link}#${part.value}`;
    box.value = FORMS[form](passage ? { ...citation, quote: quoteOf(passage), link } : citation);
  };
  const rewrite = (): void => {
    status.textContent = '';
    write();
  };
  const choices = (Object.keys(FORMS) as (typeof form)[]).map((name) => {
    const onchange = (): void => {
      form = name;
      rewrite();
    };
    const radio = element('input', { type: 'radio', name: 'form', checked: name === form, onchange });
    return element('label', {}, radio, words.forms[name]);
  });
  const onclick = (): void => {
    copy(box.value).then(
      () => (status.textContent = words.copied),
      () => {
        status.textContent = words.copyByHand;
        box.select();
      },
    );
  };
  part.onchange = rewrite;
  write();
  return [
    element('h2', {}, words.heading),
    ...(part.length > 1
      ? [element('label', { className: 'label', htmlFor: part.id }, words.part), part]
      : []),
    element('fieldset', {}, element('legend', { className: 'label' }, words.form), ...choices),
    box,
    element(
      'div',
      { className: 'cite-copy' },
      element('button', { className: 'button', onclick }, words.copy),
      status,
    ),
  ];
}
