import { type ReactElement, useState } from 'react';
import { FullPage } from '../../components/page.js';
import { stepTab, Tabs } from '../../components/tabs.js';
import { useWindow } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useProgress } from '../../hooks/use-progress.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { isNarrow } from '../../layout.js';
import { Calendar } from './calendar.js';
import { Ladder, LessonList } from './lists.js';
import { PuzzleMap } from './puzzle-map.js';

const PAGES = { Puzzles: PuzzleMap, Dailies: Calendar, Lessons: LessonList, Computer: Ladder };
type PageName = keyof typeof PAGES;
const NAMES = Object.keys(PAGES) as PageName[];

/** What the player has done, with a way into each part of it. */
export function ProgressScreen({ page = 'Puzzles' }: { page?: PageName }): ReactElement {
  const progress = useProgress();
  const [shown, show] = useState(page);
  const [caption, setCaption] = useState('');
  const rows = isNarrow(useWindow()) ? 2 : 1;
  const warnings = useWarnings();
  useKeys({ otherTab: (key) => show(stepTab(NAMES, shown, key)) });
  const Shown = PAGES[shown];
  return (
    <FullPage
      title="Your progress"
      isTall
      messages={[{ text: caption, priority: 'urgent' }, ...warnings]}
      messageRows={rows + Math.min(1, warnings.length)}
    >
      <Tabs names={NAMES} shown={shown} onPick={show} />
      {progress && <Shown progress={progress} onCaption={setCaption} />}
    </FullPage>
  );
}
