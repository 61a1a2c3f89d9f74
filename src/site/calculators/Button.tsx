import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label?: string;
  /** Without it the button is `aria-disabled`, which unlike `disabled` keeps the focus. */
  readonly press: (() => void) | false | undefined;
  readonly children: ComponentChildren;
}

export function Button({ label, press, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="w-button"
      aria-label={label}
      aria-disabled={!press}
      onClick={press || undefined}
    >
      {children}
    </button>
  );
}
