// A definition is a `<dialog popover>`, which needs no script in a current browser.

// Before iOS 18.3, a tap outside closes a popover only where something listens for pointer events.
document.documentElement.addEventListener('pointerdown', () => undefined);

// Safari 16 and Firefox before 125 have no popovers, so there it opens as a modal dialog.
if (!('popover' in HTMLElement.prototype)) {
  for (const button of document.querySelectorAll('[popovertarget]')) {
    const dialog = document.getElementById(button.getAttribute('popovertarget') ?? '') as HTMLDialogElement;
    button.addEventListener('click', () => (dialog.open ? dialog.close() : dialog.showModal()));
    // A tap on the backdrop has the dialog as its target, and so does one on its padding.
    dialog.onclick = ({ target, x, y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    };
  }
}

export {};
