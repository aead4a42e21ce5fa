import { h, render } from 'preact';
import { createSound } from '#audio/create-sound';
import type { Sound } from '#audio/sound';
import type { PadInfo } from '#controls/seating';
import { Input } from '#input/input';
import { Inspector } from '#inspector/inspector';
import { type Screens, screensChart, type Theatre } from '#screens/chart';
import { Hud } from '#screens/hud/hud.tsx';
import { ScreenStack } from '#screens/screen-stack.tsx';
import type { Host, Startup } from '#shared/host';
import { Machine } from '#state';
import type { View } from '#view/view';
import { catchCrashes } from './crashes';
import { Demo } from './demo';
import { listenToHost } from './host-events';
import { handleInput } from './input-events';
import { Journey } from './journey';
import { Library } from './library';
import { Notices } from './notices';
import type { Page } from './page';
import { Play } from './play';
import { Profile } from './profile';
import { scoreScreens } from './score';
import { TickClock } from './tick-clock';

export interface ScreenProps {
  readonly app: App;
}

/** Joins the parts, and runs the loop: devices, then ticks of the screens' machine, then drawing. */
export class App implements Theatre {
  readonly screens: Screens = new Machine(screensChart, this as Theatre);
  readonly notices = new Notices(() => this.refresh());
  readonly journey = new Journey((id) => this.library.load(id));
  readonly demo = new Demo(this);
  readonly play = new Play(this);
  readonly inspector = new Inspector(this);
  readonly profile: Profile;
  readonly library: Library;
  readonly input: Input;
  readonly sound: Sound;
  fullscreen: boolean;
  focused = true;
  padToSetUp: PadInfo | undefined;
  private readonly clock = new TickClock();
  private readonly hud = new Hud(this);

  constructor(
    readonly host: Host,
    readonly startup: Startup,
    readonly page: Page,
    readonly view: View,
  ) {
    this.fullscreen = startup.fullscreen;
    this.library = new Library(host);
    this.sound = createSound({ autoplay: startup.platform === 'desktop' });
    this.profile = new Profile(host, startup, () => {
      this.applySettings();
      this.refresh();
    });
    this.input = new Input({
      window,
      picture: page.canvas,
      send: (message) => host.pads(message),
      settings: () => {
        const { controls, assists, comfort } = this.profile.settings;
        const toggles = { run: assists.toggleRun, block: assists.toggleBlock, charge: assists.toggleCharge };
        return { controls, toggles, rumble: comfort.rumble };
      },
    });
  }

  start(): void {
    const { screens, startup } = this;
    this.applySettings();
    catchCrashes(this);
    listenToHost(this);
    this.page.overlay.addEventListener('menucue', ({ detail }) => this.sound.playMenu(detail));
    for (const { text } of startup.notices) this.notices.tell(text);
    void this.journey.setOut(startup.level === null ? 'Title' : { id: startup.level });
    screens.observe(() => this.showScreen());
    screens.start();
    screens.send('raise');
    this.showScreen();
    requestAnimationFrame(this.frame);
  }

  /** Brings the menus up to date with whatever they show. */
  refresh(): void {
    render(h(ScreenStack, { app: this }), this.page.screens);
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const { screens, clock, inspector } = this;
    const playing = screens.isIn('Play') && !this.play.isReplay;
    for (const event of this.input.poll(now, playing ? 'play' : 'menu')) handleInput(this, event);
    const speed = screens.isIn('Play') ? this.profile.settings.assists.speed * inspector.transport.speed : 1;
    for (let ticks = clock.advance(now, speed); ticks > 0; ticks--) {
      screens.step();
      this.notices.tick();
    }
    this.raiseCurtain();
    inspector.transport.frame();
    if (screens.holds('Play') || this.demo.showing) {
      const moving = screens.isIn('Play') || screens.isIn('Front');
      this.view.draw(moving ? clock.interpolation : 1);
    }
    this.hud.draw();
    inspector.draw(now);
  };

  /** A level that opens while the player is in another window waits for them. */
  private raiseCurtain(): void {
    if (!this.screens.isIn('Curtain')) return;
    this.screens.send('raise');
    if (!this.focused) this.screens.send('interrupt');
  }

  private showScreen(): void {
    document.body.dataset.screen = this.screens.state.toLowerCase();
    void this.host.setPlaying(this.screens.isIn('Play'));
    scoreScreens(this.screens, this.sound);
    this.refresh();
  }

  private applySettings(): void {
    const { settings } = this.profile;
    const { shake, flash } = settings.comfort;
    this.page.apply(settings);
    this.sound.setVolumes(settings.audio);
    this.view.options = { shake, flash, quality: settings.video.effects };
  }
}
