/** Call it straight from a tap: Safari refuses the clipboard after an await. Rejects if nothing was copied. */
export async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain http has no clipboard API, and the old command copies only a selection.
  const focused = document.activeElement as HTMLElement;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  (document.querySelector('dialog[open]') ?? document.querySelector('[data-cite]') ?? document.body).append(
    box,
  );
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  focused.focus();
  if (!copied) throw new Error('Not copied');
}
