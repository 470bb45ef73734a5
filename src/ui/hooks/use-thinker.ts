import { useEffect } from 'react';
import type { Answer, Job, Question } from '../../app/background/jobs.js';
import { useBackgroundThinker } from '../contexts.js';
import { useLatest } from './use-latest.js';

/** Thinks in the background for as long as the question is the same object, and the screen is in front. */
export function useThinker<J extends Job>(
  job: J,
  question: Question<J> | undefined,
  onAnswer: (answer: Answer<J>) => void,
): void {
  const thinker = useBackgroundThinker();
  const deliver = useLatest(onAnswer);
  useEffect(
    () => question && thinker.ask(job, question, (answer) => deliver(answer)),
    [thinker, job, question],
  );
}
