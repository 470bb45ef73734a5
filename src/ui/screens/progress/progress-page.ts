import { useLayoutEffect } from 'react';
import type { Course } from '../../../app/training/courses.js';
import type { Progress } from '../../../core/training/progress.js';
import { useApp } from '../../contexts.js';
import { useNavigation } from '../../navigation.js';

export interface ProgressPageProps {
  readonly progress: Progress;
  /** Takes the sentence about whatever is selected, which is shown under the page. */
  readonly onCaption: (caption: string) => void;
}

export function useCaption(onCaption: ProgressPageProps['onCaption'], caption: string): void {
  useLayoutEffect(() => onCaption(caption), [onCaption, caption]);
}

/** Returns the function that opens a course in front of the progress screen. */
export function useOpenCourse(): (course: Course, number?: number) => void {
  const app = useApp();
  const { open } = useNavigation();
  return (course, number) => open({ screen: 'training', training: app.train(course, number) });
}
