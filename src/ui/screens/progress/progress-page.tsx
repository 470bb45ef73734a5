import type { ReactElement, ReactNode } from 'react';
import { PROGRESS_PAGES, type ProgressController } from '../../../app/training/progress-controller.js';
import { FullPage } from '../../components/page.js';
import { Tabs } from '../../components/tabs.js';
import { useWindow } from '../../contexts.js';
import type { Keys } from '../../keymap.js';
import { isNarrow } from '../../layout.js';

interface ProgressPageProps {
  readonly controller: ProgressController;
  /** Those that move the selection, which depend on how the page is laid out. */
  readonly keys: Keys;
  /** About whatever is selected. */
  readonly caption?: string;
  readonly children: ReactNode;
}

/** The tabs, over one of their pages. */
export function ProgressFrame({ controller, keys, caption = '', children }: ProgressPageProps): ReactElement {
  return (
    <FullPage
      controller={controller}
      keys={{ ...controller.actions, ...keys }}
      title="Your progress"
      isTall
      messages={[{ text: caption, priority: 'urgent' }]}
      messageRows={isNarrow(useWindow()) ? 2 : 1}
    >
      <Tabs names={PROGRESS_PAGES} shown={controller.page} onPick={(page) => controller.show(page)} />
      {children}
    </FullPage>
  );
}
