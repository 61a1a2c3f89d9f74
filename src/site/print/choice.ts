// Narrows a pack to what is ticked, across all of its parts, and keeps the choice in the address.
import { fill } from '../../core/words/phrases.ts';
import { print as words } from '#words';

const KEYS = ['phase', 'keyword', 'authority'];

const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];
const tagOf = ({ name, value }: HTMLInputElement): string => `${name}=${value}`;

function say(text: string): void {
  for (const status of all('.pack-status')) status.textContent = text;
}

const parts = new Map<number, ParentNode>();

async function loadPart(part: number): Promise<ParentNode> {
  const loaded = parts.get(part);
  if (loaded) return loaded;
  say(words.loading);
  const response = await fetch(new URL(`${part}/`, location.href));
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const pack = page.querySelector('.pack');
  if (!pack) throw new Error(`Part ${part} of the pack is missing.`);
  parts.set(part, pack);
  return pack;
}

/** Fills each list with the chosen items of the same list in `sources`. The label changes only with them. */
function show(chosen: readonly HTMLInputElement[], sources: readonly ParentNode[]): void {
  const tags = new Set(chosen.map(tagOf));
  const isChosen = ({ dataset }: HTMLElement): boolean =>
    tags.size === 0 || (dataset.tags ?? '').split(' ').some((tag) => tags.has(tag));
  for (const list of all('[data-list]')) {
    const items = sources.flatMap((source) => all(`[data-list="${list.dataset.list}"] > *`, source));
    list.replaceChildren(...items.filter(isChosen).map((item) => item.cloneNode(true)));
    list.closest('[data-group]')?.toggleAttribute('hidden', list.childElementCount === 0);
  }
  const choice = chosen.map((box) => box.parentElement?.textContent.trim()).join(', ');
  for (const label of all('[data-chosen]'))
    Object.assign(label, { hidden: tags.size === 0, textContent: fill(words.only, { choice }) });
  for (const element of all('[data-whole]')) element.hidden = tags.size > 0;
}

export function followChoice(form: HTMLFormElement, onShown: () => void): void {
  for (const pack of all('.pack')) parts.set(1, pack.cloneNode(true) as Element);
  const boxes = [...form.querySelectorAll('input')];
  let latest = 0;
  const update = async (notice = ''): Promise<void> => {
    const turn = ++latest;
    const chosen = boxes.filter(({ checked }) => checked);
    const needed = new Set([
      1,
      ...chosen.flatMap(({ dataset }) => dataset.parts?.split(' ') ?? []).map(Number),
    ]);
    const sources = await Promise.all([...needed].sort((a, b) => a - b).map(loadPart)).catch(() => undefined);
    // A slow answer to an earlier choice must not replace a later one.
    if (turn !== latest) return;
    say(sources ? notice : words.failed);
    if (!sources) return;
    show(chosen, sources);
    onShown();
  };
  const record = (): void => {
    const address = new URL(location.href);
    address.search = boxes.flatMap((box) => (box.checked ? tagOf(box) : [])).join('&');
    history.replaceState(null, '', address);
    void update();
  };
  form.addEventListener('change', record);
  // The event comes before the boxes are cleared.
  form.addEventListener('reset', () => setTimeout(record));

  const asked = [...new URLSearchParams(location.search)].filter(([key]) => KEYS.includes(key));
  const unknown = asked.flatMap(([name, value]) => {
    const box = boxes.find((box) => box.name === name && box.value === value);
    if (box) box.checked = true;
    return box ? [] : value;
  });
  if (location.hash === '#choose') form.closest('details')?.toggleAttribute('open', true);
  if (asked.length > 0) void update(unknown[0] && fill(words.unknownChoice, { choice: unknown.join(', ') }));
}
