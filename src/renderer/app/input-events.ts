import type { InputEvent } from '#input/input-event';
import type { Screens } from '#screens/chart';
import { type PressGuard, stopsPress } from '#screens/press-guard';
import { steer } from '#ui/navigation';
import { msg, t } from '#words';

/** All that the devices' events reach. */
interface InputTargets {
  readonly screens: Pick<Screens, 'data' | 'send' | 'hasTag'>;
  readonly pressGuard: PressGuard;
  readonly notices: { tell(text: string, topic: string): void };
  readonly play: { askForRestart(): void };
  readonly inspector: {
    readonly hasTheControls: boolean;
    readonly timeControls: { togglePause(): void };
    steer(press: InputEvent & { type: 'menu' }): void;
    toggle(): void;
  };
  refresh(): void;
}

const pluggedIn = [msg('Player one has a gamepad again.'), msg('Player two has a gamepad again.')] as const;

const unplugged = [
  msg("Player one's gamepad is unplugged."),
  msg("Player two's gamepad is unplugged. Plug it in again, or hold Start on another."),
] as const;

export function handleInput(targets: InputTargets, event: InputEvent): void {
  const { screens, notices, inspector, pressGuard } = targets;
  if (stopsPress(pressGuard, event)) return;
  switch (event.type) {
    case 'menu':
      if (inspector.hasTheControls) inspector.steer(event);
      else steer(event.action);
      break;
    case 'inspector':
      inspector.toggle();
      break;
    case 'pause':
      if (inspector.hasTheControls) inspector.timeControls.togglePause();
      else if (screens.data.start === 'pause') screens.send('pause');
      else steer(screens.data.start);
      break;
    case 'survey':
      // A pause in the same frame came first, and would take this for its own menu's Survey.
      if (screens.hasTag('running')) screens.send('survey');
      break;
    case 'retry':
      targets.play.askForRestart();
      break;
    case 'focus-lost':
      screens.send('interrupt');
      break;
    case 'pad-lost':
      // The other player is still playing, and their next jump would resume the game.
      if (screens.hasTag('running')) pressGuard.send('arm');
      screens.send('interrupt');
      notices.tell(t(unplugged[event.player]), `pad ${event.player}`);
      break;
    case 'pad-back':
      notices.tell(t(pluggedIn[event.player]), `pad ${event.player}`);
      break;
    case 'pad-needs-setup':
      // Pausing first means that the set-up does not end straight into play.
      screens.send('interrupt');
      screens.send('setUpPad', event.pad);
      break;
    case 'keyboard-shared':
      notices.tell(
        t('Two players now share the keyboard. Pause, and choose Two players, to see the keys.'),
        'pad 1',
      );
      break;
    case 'joined':
    case 'left':
      targets.refresh();
      break;
  }
}
