import type { App } from './app';
import { watchReplay } from './replays';

export function listenToHost(app: App): void {
  const { host, screens, journey, notices } = app;
  host.on('notice', ({ text }) => notices.tell(text));
  host.on('focus', (focused) => {
    app.focused = focused;
    if (!focused) screens.send('interrupt');
  });
  host.on('fullscreen', (fullscreen) => {
    app.fullscreen = fullscreen;
    app.refresh();
  });
  host.on('level-opened', ({ id }) => screens.send('travel', { id }));
  host.on('replay-opened', (opened) => void watchReplay(app, opened));
  host.on('levels-changed', (ids) => {
    const id = journey.request?.id;
    const onScreen = screens.holds('Play') || screens.holds('Problems');
    if (onScreen && id !== undefined && ids.includes(id)) screens.send('travel', { id });
  });
}
