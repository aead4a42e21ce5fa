import type { JSX } from 'preact';
import { Button, Menu, Panel } from '#ui';

/** A menu, so that nothing behind it can be pressed. Given a way to give up, it says that it is loading. */
export function Curtain({ onGiveUp }: { readonly onGiveUp?: () => void }): JSX.Element {
  return (
    <Menu name="curtain" onBack={onGiveUp}>
      <div class="shutter closing" />
      {onGiveUp && (
        <Panel title="Loading">
          <p>The level is taking a while to arrive.</p>
          <Button onPress={onGiveUp}>Back to the title</Button>
        </Panel>
      )}
    </Menu>
  );
}
