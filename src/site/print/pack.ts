import { qrPath } from '../cite/qr.ts';
import { followChoice } from './choice.ts';
import { addSheets } from './sheets.ts';

const pack = document.querySelector<HTMLElement>('.pack');
const form = document.querySelector<HTMLFormElement>('#choose');

function refresh(): void {
  document.querySelector('.sheets')?.remove();
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-qr]')) {
    const { size, d } = qrPath(link.href);
    link.querySelector('svg')?.setAttribute('viewBox', `0 0 ${size} ${size}`);
    link.querySelector('path')?.setAttribute('d', d);
  }
}

refresh();
if (form) followChoice(form, refresh);
document.querySelector('[data-print]')?.addEventListener('click', () => print());
// The sheets outlive `afterprint`, which a phone fires while its print preview is still open.
addEventListener('beforeprint', () => pack && !document.querySelector('.sheets') && addSheets(pack));
