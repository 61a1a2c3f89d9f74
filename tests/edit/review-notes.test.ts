import { expect, test } from 'vitest';
import { withoutReviewNotes } from '../../src/core/content/publish/review-notes.ts';

test.each([
  ['review: Ask Sam\ngame: g', 'review: "Hidden"\ngame: g'],
  ['game: g\nreview:\n  - Ask Sam\n  - "Or: Kim"', 'game: g\nreview: "Hidden"'],
  ['review:\n- Ask\n  Sam\n\ngame: g # ours', 'review: "Hidden"\n\ngame: g # ours'],
  ['"review": >-\n  Ask\n  Sam\ngame: g', '"review": "Hidden"\ngame: g'],
  ['{ review: [Ask, Sam], game: g }', '{ review: "Hidden", game: g }'],
  ['title: "review: none"', 'title: "review: none"'],
])('in %j, a reminder replaces the notes and nothing else, whatever the line ends', (before, after) => {
  for (const end of ['\n', '\r\n', '\r']) {
    const file = (yaml: string) => `\uFEFF---\n${yaml}\n---\nreview: A body.\n`.replaceAll('\n', end);
    expect(withoutReviewNotes(file(before), 'Hidden')).toBe(file(after));
  }
});
