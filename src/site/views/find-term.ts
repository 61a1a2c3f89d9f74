// Links to a term always point at the glossary's first page. This redirects to the page that now has the term.
const list = document.querySelector<HTMLElement>('.glossary');
const pages = JSON.parse(list?.dataset['pages'] ?? '[]') as [firstId: string, address: string][];

function goToTerm(): void {
  const id = decodeURIComponent(location.hash.slice(1));
  if (!id || document.getElementById(id)) return;
  const address = pages.findLast(([firstId]) => firstId <= id)?.[1];
  if (address && address !== location.pathname) location.replace(address + location.hash);
}

goToTerm();
addEventListener('hashchange', goToTerm);

export {};
