import type { ReactElement } from 'react';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { Calendar } from './calendar.js';
import { IdeaList, Ladder, LessonList } from './lists.js';
import { PointsPage } from './points.js';
import { PuzzleMap } from './puzzle-map.js';

const PAGES = {
  Points: PointsPage,
  Ideas: IdeaList,
  Puzzles: PuzzleMap,
  Dailies: Calendar,
  Lessons: LessonList,
  Computer: Ladder,
};

export function ProgressScreen({ controller }: { controller: ProgressController }): ReactElement {
  const Shown = PAGES[controller.page];
  return <Shown controller={controller} />;
}
