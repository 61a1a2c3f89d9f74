const notice = document.querySelector<HTMLElement>('[data-changed]');
// Chat programs can leave a sentence's punctuation on the end of a link, or write its & as &amp;.
const query = new URLSearchParams(location.search.replace(/&(amp(;|%3B))+/gi, '&'));
const cited = query.get('rev')?.match(/\w+/)?.[0].toLowerCase();

if (notice && cited && cited !== notice.dataset.changed) {
  notice.hidden = false;
  import('./show-difference.ts')
    .then(({ showDifference }) => showDifference(notice, `${notice.dataset.from}${cited}.json`))
    .catch(() => notice.querySelector('span')?.removeAttribute('hidden'))
    // A link to a paragraph would scroll past the warning.
    .finally(() => location.hash && notice.scrollIntoView());
}
