import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './editor.css';
import { useIntents } from '#ui/use-intents';
import type { Keys } from '../keys';
import type { Session } from '../session';
import { StatusLine, ToolBar, TopBar } from './bars';
import { Problems, Proof } from './checks';
import { Dialogs } from './dialogs';
import { Palette } from './palette';
import { PropertiesPanel } from './properties';
import { Surface } from './surface';

/** The panels around the picture. The editor takes no gamepad, but a pad's Back button leads out of it. */
export function EditorScreen({ session, keys }: { session: Session; keys: Keys }): JSX.Element {
  const [tip, setTip] = useState<string>();
  const ref = useIntents<HTMLDivElement>({ back: () => void session.leave() });
  const showTip = ({ target }: Event): void =>
    setTip((target as Element).closest<HTMLElement>('[data-tip]')?.dataset.tip);
  return (
    <div
      ref={ref}
      class="editor"
      data-menu="editor"
      data-mode={session.modes.state}
      onPointerOver={showTip}
      onFocusIn={showTip}
    >
      <TopBar session={session} />
      <ToolBar session={session} />
      <Surface session={session} keys={keys} />
      <aside>
        <Proof session={session} />
        <PropertiesPanel session={session} />
        <Problems session={session} />
      </aside>
      <Palette session={session} />
      <StatusLine session={session} tip={tip} />
      <Dialogs session={session} />
    </div>
  );
}
