/** Where a widget keeps its inputs, as a query string. */
export interface Address {
  read(): string;
  write(change: (query: string) => string): void;
  /** Calls back when Back or Forward brings another query. */
  onNavigate(listener: () => void): void;
}

/** Sent to the window after a widget has written its inputs. */
export const ADDRESS_WRITTEN = 'casebook:address';

/** Browsers refuse a flood of address changes, so a long drag is written once it pauses. */
const MAX_WRITES_IN_A_BURST = 20;
const PAUSE_MS = 400;

export function pageAddress(): Address {
  let burst = 0;
  let timer: number | undefined;
  let written: string | undefined;
  return {
    read: () => location.search,
    write(change) {
      const write = (): void => {
        history.replaceState(history.state, '', change(location.search) + location.hash);
        written = location.search;
        dispatchEvent(new Event(ADDRESS_WRITTEN));
      };
      const isHeldBack = ++burst > MAX_WRITES_IN_A_BURST;
      if (!isHeldBack) write();
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        burst = 0;
        if (isHeldBack) write();
      }, PAUSE_MS);
    },
    onNavigate(listener) {
      addEventListener('popstate', () => {
        // Following a link to a heading fires this too.
        if (location.search === written) return;
        written = undefined;
        listener();
      });
    },
  };
}
