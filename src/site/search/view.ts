/** What a history entry keeps of a search, so that Back and a reload return to it. */
export interface View {
  /** The query, as `writeQuery` gives it. */
  search: string;
  /** How many rulings were asked for. */
  most: number;
  scroll: number;
}

/** Browsers ignore a page that rewrites its history entry on every frame. */
const SCROLL_MS = 150;

export function keptView(): Partial<View> {
  return (history.state as Partial<View> | null) ?? {};
}

export function scrollerOf(root: HTMLElement): HTMLElement {
  return root.closest('dialog') ?? document.documentElement;
}

/** Calls `keep` when scrolling has paused, and when the reader may be about to leave. */
export function watchView(root: HTMLElement, keep: () => void): void {
  let timer: number | undefined;
  (root.closest('dialog') ?? document).addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = window.setTimeout(keep, SCROLL_MS);
  });
  root.addEventListener('click', keep, { capture: true });
  addEventListener('beforeunload', keep);
}
