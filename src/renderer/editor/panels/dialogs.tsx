import type { JSX } from 'preact';
import './dialogs.css';
import { ShareDialog } from '#screens/sharing/share-dialog.tsx';
import { Button, Dialog, Note, Row } from '#ui';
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

type Shortcut = readonly [keys: string, does: string];

const listed = (table: Readonly<Record<string, Command>>): Shortcut[] =>
  Object.values(table).map((command) => [shortcutOf(command), command.label]);

const columns: readonly (readonly Shortcut[])[] = [
  [...listed(toolCommands), ...listed(tileCommands), ['Right drag', 'Erase'], ['Esc', 'Cancel']],
  [
    ...listed(editCommands),
    ['Arrows', 'Move the selection'],
    ['Ctrl+drag', 'By quarter tiles'],
    ['Shift+click', 'Select more'],
    ['W A S D', 'Pan, as does the wheel'],
    ['Space+drag', 'Pan'],
  ],
  [...listed(levelCommands), ['Esc', 'Return from play'], ...listed(viewCommands), ['Ctrl+wheel', 'Zoom']],
];

/** The dialog of the mode that is on top, if it has one. */
export function Dialogs({ session }: { readonly session: Session }): JSX.Element | undefined {
  const { modes, context, draft, saver } = session;
  const close = (): void => modes.send('cancel');
  return modes.top.lookUp({
    Sharing: () => <ShareDialog host={context.host} draft={draft} onClose={close} />,
    Help: () => (
      <Dialog title="Shortcuts" onBack={close}>
        <div class="shortcuts">
          {columns.map((column) => (
            <dl key={column}>
              {column.flatMap(([keys, does]) => [
                <dt key={keys}>{keys}</dt>,
                <dd key={`${keys} does`}>{does}</dd>,
              ])}
            </dl>
          ))}
        </div>
        <Row>
          <Button onPress={close}>Close</Button>
        </Row>
      </Dialog>
    ),
    Unsaved: () => (
      <Dialog title="Not saved" onBack={close}>
        <Note>{saver.status.text}</Note>
        <Row>
          <Button first onPress={close}>
            Stay
          </Button>
          <Button onPress={() => modes.send('share')}>Share</Button>
          <Button
            onPress={() => {
              close();
              context.leave();
            }}
          >
            Leave anyway
          </Button>
        </Row>
      </Dialog>
    ),
  })?.();
}
