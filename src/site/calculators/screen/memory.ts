/** What one component keeps between draws, and how it asks for another. */
export interface Memory {
  value?: unknown;
  readonly redraw: () => void;
}

let current: Memory | undefined;

export function withMemory<Drawn>(memory: Memory, component: () => Drawn): Drawn {
  current = memory;
  return component();
}

/** State that is the view's own and no input, such as half-typed text. A component may call it once. */
export function useMemory<State extends object>(): [Partial<State>, (change: Partial<State>) => void] {
  // The server draws once, and keeps nothing.
  const memory = current ?? { redraw: () => undefined };
  const state = (): Partial<State> => (memory.value ?? {}) as Partial<State>;
  return [
    state(),
    (change) => {
      memory.value = { ...state(), ...change };
      memory.redraw();
    },
  ];
}
