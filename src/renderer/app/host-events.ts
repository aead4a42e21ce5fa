import type { Host, OpenedReplay } from '#host/host';
import type { Profile } from '#host/profile';
import type { Screens } from '#screens/chart';
import type { Journey } from '#screens/journey';
import type { SaveSlots } from './save-slots';

interface Listeners {
  readonly screens: Screens;
  readonly journey: Pick<Journey, 'request'>;
  readonly profile: Pick<Profile, 'sync'>;
  readonly slots: Pick<SaveSlots, 'refresh' | 'offer' | 'leaveReplaced'>;
  tell(text: string): void;
  openReplay(opened: OpenedReplay): void;
  onFocus(focused: boolean): void;
  onSuspend(): void;
  onFullscreen(fullscreen: boolean): void;
}

export function listenToHost(host: Pick<Host, 'on'>, listeners: Listeners): void {
  const { screens, journey, profile, slots } = listeners;
  host.on('notice', ({ text }) => listeners.tell(text));
  host.on('focus', (focused) => {
    listeners.onFocus(focused);
    // The player may have been playing in another tab.
    if (focused) void Promise.all([profile.sync(), slots.refresh()]);
    else screens.send('interrupt');
  });
  host.on('suspend', () => {
    screens.send('interrupt');
    listeners.onSuspend();
  });
  host.on('fullscreen', listeners.onFullscreen);
  host.on('level-opened', ({ id }) => screens.send('travel', { id }));
  host.on('replay-opened', listeners.openReplay);
  host.on('save-opened', (opened) => slots.offer(opened));
  host.on('slot-replaced', (slot) => void slots.leaveReplaced(slot));
  host.on('levels-changed', (ids) => {
    const { request } = journey;
    if (request && screens.holdsTag('showsLevel') && ids.includes(request.id))
      screens.send('travel', request);
  });
}
