export type Run = [kind: 'same' | 'ins' | 'del', text: string];

/** The parts of a ruling that differ between an earlier revision and today's, word by word. */
export type Difference = { part: 'title' | 'answer' | 'verdict' | 'body'; runs: Run[] }[];
