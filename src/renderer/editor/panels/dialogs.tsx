import type { JSX } from 'preact';
import './dialogs.css';
import { ShareDialog } from '#screens/sharing/share-dialog.tsx';
import { Button, Dialog, Note, Row } from '#ui';
import { type Message, msg, msgIn, t, verbatim } from '#words';
import {
  type Command,
  editCommands,
  levelCommands,
  tileCommands,
  toolCommands,
  viewCommands,
} from '../commands';
import type { Session } from '../session';
import { shortcutOf } from './buttons';

type Shortcut = readonly [keys: Message, does: Message];

const listed = (table: Readonly<Record<string, Command>>): Shortcut[] =>
  Object.values(table).map((command) => [verbatim(shortcutOf(command)), command.label]);

const columns: readonly (readonly Shortcut[])[] = [
  [
    ...listed(toolCommands),
    ...listed(tileCommands),
    [msg('Right drag'), msgIn('tool', 'Erase')],
    [msgIn('key', 'Esc'), msg('Cancel')],
  ],
  [
    ...listed(editCommands),
    [msg('Arrows'), msg('Move the selection')],
    [msg('Ctrl+drag'), msg('By quarter tiles')],
    [msg('Shift+click'), msg('Select more')],
    [verbatim('W A S D'), msg('Pan, as does the wheel')],
    [msg('Space+drag'), msg('Pan')],
  ],
  [
    ...listed(levelCommands),
    [msgIn('key', 'Esc'), msg('Return from play')],
    ...listed(viewCommands),
    [msg('Ctrl+wheel'), msg('Zoom')],
  ],
];

/** The dialog of the mode that is on top, if it has one. */
export function Dialogs({ session }: { readonly session: Session }): JSX.Element | undefined {
  const { modes, context, draft, saver } = session;
  const close = (): void => modes.send('cancel');
  return modes.top.lookUp({
    Sharing: () => <ShareDialog host={context.host} draft={draft} onClose={close} />,
    Help: () => (
      <Dialog title={t('Shortcuts')} onBack={close}>
        <div class="shortcuts">
          {columns.map((column) => (
            <dl key={column}>
              {column.flatMap(([keys, does]) => [
                <dt key={t(keys)}>{t(keys)}</dt>,
                <dd key={does.english}>{t(does)}</dd>,
              ])}
            </dl>
          ))}
        </div>
        <Row>
          <Button onPress={close}>{t('Close')}</Button>
        </Row>
      </Dialog>
    ),
    Unsaved: () => (
      <Dialog title={t('Not saved')} onBack={close}>
        <Note>{saver.status.text}</Note>
        <Row>
          <Button first onPress={close}>
            {t('Stay')}
          </Button>
          <Button onPress={() => modes.send('share')}>{t('Share')}</Button>
          <Button
            onPress={() => {
              close();
              context.leave();
            }}
          >
            {t('Leave anyway')}
          </Button>
        </Row>
      </Dialog>
    ),
  })?.();
}
