import { useMemo, useRef, useState } from 'preact/hooks';
import { editRoutes, type EditableGame, type Questions } from '../../core/content/publish/edit-format.ts';
import { fetchData } from './fetch-data.ts';
import type { Choice } from './Picker.tsx';

/** The game's rulings besides `own`. They go by their slugs until `loadQuestions` has fetched their questions. */
export function useRulingChoices(
  game: EditableGame,
  own: string | undefined,
): { choices: Choice[]; loadQuestions: () => void } {
  const [questions, setQuestions] = useState(new Map<string, string>());
  const isAsked = useRef(false);
  const loadQuestions = (): void => {
    if (isAsked.current) return;
    isAsked.current = true;
    fetchData<Questions>(editRoutes.questions(game.id)).then(
      (fetched) => setQuestions(new Map(fetched)),
      () => (isAsked.current = false),
    );
  };
  const choices = useMemo(
    () =>
      game.rulings
        .filter(({ slug }) => slug !== own)
        .map(({ slug }) => ({ value: slug, label: questions.get(slug) ?? slug, also: [slug] })),
    [game, own, questions],
  );
  return { choices, loadQuestions };
}
