import type { InputEvent } from '#input/input-event';
import { steer } from '#ui/navigation';
import type { App } from './app';

const players = ['one', 'two'];

export function handleInput(app: App, event: InputEvent): void {
  const { screens, notices, inspector } = app;
  switch (event.type) {
    case 'menu':
      if (inspector.hasTheControls) inspector.steer(event);
      else steer(event.action);
      break;
    case 'inspector':
      inspector.toggle();
      break;
    case 'pause':
      if (inspector.hasTheControls) inspector.transport.playOrHold();
      else if (screens.isIn('Play') || screens.isIn('Pause')) screens.send('pause');
      // Where there is nothing to pause or resume, Start does what a pad's owner expects of it.
      else steer(screens.isIn('Settings') || screens.isIn('Moves') ? 'back' : 'confirm');
      break;
    case 'focus-lost':
      screens.send('interrupt');
      break;
    case 'pad-lost':
      screens.send('interrupt');
      notices.tell(`Player ${players[event.player]}'s gamepad is unplugged.`, `pad ${event.player}`);
      break;
    case 'pad-back':
      notices.tell(`Player ${players[event.player]}'s gamepad is back.`, `pad ${event.player}`);
      break;
    case 'pad-needs-setup':
      // Pausing first means that the set-up does not end straight into play.
      screens.send('interrupt');
      screens.send('setUpPad', event.pad);
      break;
    case 'joined':
    case 'left':
      app.refresh();
      break;
  }
}
