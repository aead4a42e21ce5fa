import { render } from 'preact';
import { createSound } from '#audio/create-sound';
import type { Sound } from '#audio/sound';
import type { PadInfo } from '#controls/seating';
import type { Host, LoadedLevel, Startup } from '#host/host';
import { Profile } from '#host/profile';
import { Input } from '#input/input';
import type { InputMode } from '#input/input-event';
import { Inspector } from '#inspector/inspector';
import { ReplayLegend } from '#inspector/replay-legend.tsx';
import { type Screens, type ScreensOwner, screensChart } from '#screens/chart';
import { Hud } from '#screens/hud/hud.tsx';
import { Journey } from '#screens/journey';
import { NoticeBoard } from '#screens/notice-board.tsx';
import { type PressGuard, pressGuardChart } from '#screens/press-guard';
import { ScreenStack } from '#screens/screen-stack.tsx';
import { isMotionReduced, systemMotion } from '#screens/settings/motion';
import { Cutscene } from '#screens/story/cutscene';
import { Machine } from '#state';
import type { View } from '#view/view';
import { t } from '#words';
import { Announcer } from './announcer';
import { applySettings, inputSettingsOf } from './apply-settings';
import { Demo } from './demo';
import { Editing } from './editing';
import { attempt, catchErrors } from './errors';
import { facesOf } from './faces';
import { Hints } from './hints';
import { listenToHost } from './host-events';
import { handleInput } from './input-events';
import type { Languages } from './languages';
import { Library } from './library';
import { Notices } from './notices';
import type { Page } from './page';
import { Play } from './play';
import { PlayTime } from './play-time';
import { Presence } from './presence';
import { ReplayFiles } from './replays';
import { SaveSlots } from './save-slots';
import { piecesFor, setSoundtrack } from './soundtrack';
import { TickClock } from './tick-clock';

/** Joins the parts, and runs the loop: devices, then ticks of the screens' machine, then drawing. */
export class App implements ScreensOwner {
  readonly screens: Screens = new Machine(screensChart, this as ScreensOwner);
  readonly pressGuard: PressGuard = new Machine(pressGuardChart, undefined);
  readonly notices = new Notices(() => this.refresh());
  readonly journey = new Journey(
    (id) => this.loadToPlay(id),
    (request) => this.editing.prepare(request),
  );
  readonly library: Library;
  readonly profile: Profile;
  readonly slots: SaveSlots;
  readonly input: Input;
  readonly sound: Sound;
  readonly replays: ReplayFiles;
  readonly demo: Demo;
  readonly cutscene: Cutscene;
  readonly play: Play;
  readonly hints: Hints;
  readonly editing: Editing;
  readonly inspector: Inspector;
  fullscreen: boolean;
  padToSetUp: PadInfo | undefined;
  private focused = true;
  private readonly clock = new TickClock();
  private readonly hud: Hud;
  private readonly playTime: PlayTime;
  private readonly presence: Presence;

  constructor(
    readonly host: Host,
    readonly startup: Startup,
    private readonly page: Page,
    readonly view: View,
    readonly languages: Languages,
  ) {
    const { screens, journey, notices } = this;
    const profile = new Profile(host, startup, () => {
      this.applySettings();
      this.refresh();
    });
    const input = new Input({
      window,
      picture: page.canvas,
      send: (message) => host.pads(message),
      settings: () => inputSettingsOf(profile.settings, this.play.run?.retriesAtOnce),
    });
    const sound = createSound({ autoplay: startup.platform === 'desktop' });
    this.library = new Library(host);
    const play = new Play({
      host,
      library: this.library,
      journey,
      profile,
      input,
      view,
      sound,
      page,
      tell: (text, topic) => notices.tell(text, topic),
      onRun: (run) => (run ? this.inspector.attach(run) : this.inspector.detach()),
    });
    this.profile = profile;
    this.input = input;
    this.sound = sound;
    this.play = play;
    this.fullscreen = startup.fullscreen;
    this.playTime = new PlayTime(profile);
    this.presence = new Presence(host);
    this.slots = new SaveSlots(startup.slots, {
      host,
      profile,
      screens,
      tell: (text) => notices.tell(text, 'slots'),
      onSwitch: () => {
        journey.forget();
        play.heard.clear();
        this.hints.forget();
      },
      onChange: () => this.refresh(),
    });
    this.replays = new ReplayFiles(host, screens, notices);
    this.demo = new Demo(this.library, view, page);
    this.hints = new Hints({
      library: this.library,
      journey,
      play,
      view,
      sound,
      refresh: () => this.refresh(),
    });
    this.cutscene = new Cutscene({
      voice: (speaker) => sound.speak(speaker),
      play: (type) => sound.hear([{ type, source: 0, x: 0, y: 0, dx: 0, dy: 0 }], { x: 0, y: 0 }),
      waits: () => profile.settings.comfort.speechWaits,
      onShow: (isShowing) => page.show(isShowing ? 'foundry' : undefined),
      onChange: () => this.refresh(),
    });
    this.editing = new Editing({
      host,
      platform: startup.platform,
      library: this.library,
      screens,
      view,
      sound,
      page,
      tell: (text) => notices.tell(text, 'editor'),
      refresh: () => this.refresh(),
    });
    this.hud = new Hud(page.hud, input, this.library, { play, profile, screens, view, input });
    this.inspector = new Inspector({
      screens,
      input,
      view,
      play,
      dock: (element) => page.dock(element),
      saveReplay: (run) => void this.replays.save(run),
      tell: (text) => notices.tell(text),
      onChange: () => this.refresh(),
    });
  }

  start(): void {
    const { host, screens, pressGuard, journey, profile, play, notices, page, startup } = this;
    this.languages.onChange = () => this.refresh();
    this.languages.onFailure = () =>
      notices.tell(t('The language could not be downloaded. Check your connection, and choose it again.'));
    addEventListener('languagechange', () => this.applySettings());
    systemMotion.addEventListener('change', () => {
      this.applySettings();
      this.refresh();
    });
    new Announcer(page.announcements, () => screens.holdsTag('running') && !screens.hasTag('running')).watch(
      page.overlay,
    );
    catchErrors({ host, play, screens, notices });
    listenToHost(host, {
      screens,
      journey,
      profile,
      slots: this.slots,
      tell: (text) => notices.tell(text),
      openReplay: (opened) =>
        void (screens.hasTag('racesReplays') ? play.rivals?.befriend(opened) : this.replays.watch(opened)),
      onFocus: (focused) => {
        this.focused = focused;
        if (!focused) this.presence.end();
      },
      onSuspend: () => {
        // A key that is let go meanwhile is never reported.
        this.input.keyboard.releaseAll();
        this.presence.end();
      },
      onFullscreen: (fullscreen) => {
        this.fullscreen = fullscreen;
        this.refresh();
      },
    });
    addEventListener('beforeunload', () => {
      play.saveTally();
      this.playTime.save();
    });
    page.overlay.addEventListener('menucue', ({ detail }) => this.sound.playMenu(detail));
    for (const { text } of startup.notices) notices.tell(text);
    const front = startup.isFirstRun ? 'Welcome' : 'Title';
    void journey.begin(startup.level === null ? front : { id: startup.level });
    pressGuard.observe(() => {
      page.overlay.dataset.guarded = String(pressGuard.hasTag('ignoresPresses'));
    });
    pressGuard.start();
    screens.observe(() => this.showScreen());
    screens.start();
    this.applySettings();
    screens.send('raise');
    this.showScreen();
    requestAnimationFrame(this.frame);
  }

  /** Brings the menus up to date with whatever they show. */
  refresh(): void {
    const { screens, input, play, inspector, notices } = this;
    render(
      <>
        <ScreenStack screens={screens} faces={facesOf(this)} />
        {play.isReplay && !inspector.isOpen && !screens.holdsTag('editing') && (
          <ReplayLegend input={input} isHeld={screens.hasTag('held')} />
        )}
        <NoticeBoard texts={notices.texts} />
      </>,
      this.page.screens,
    );
  }

  /** Shows only a map's first warning, so as not to cover the level. */
  private async loadToPlay(id: string): Promise<LoadedLevel> {
    const loaded = await this.library.load(id);
    if ('level' in loaded) await this.sound.prepareMusic(piecesFor(loaded.level));
    const [warning] = ('level' in loaded && loaded.warnings) || [];
    if (warning) this.notices.tell(warning, 'map warning');
    return loaded;
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const { screens, clock, inspector } = this;
    attempt(() => this.readDevices(now));
    const speed = screens.hasTag('running') ? this.play.speed * inspector.timeControls.speed : 1;
    for (let ticks = clock.advance(now, speed); ticks > 0; ticks--) attempt(this.tick);
    attempt(() => this.raiseCurtain());
    attempt(() => inspector.timeControls.frame());
    if (this.play.run || this.demo.showing) {
      const isMoving = screens.hasTag('moving') || screens.hasTag('surveying');
      const isHeldStill = this.demo.showing && this.demo.isStill;
      attempt(() => this.view.draw(isMoving && !isHeldStill ? clock.interpolation : 1));
    } else if (this.cutscene.isShowing)
      attempt(() => this.view.drawWith((batch) => this.cutscene.paint(batch)));
    else attempt(() => this.editing.draw());
    attempt(() => this.hud.draw());
    attempt(() => inspector.draw(now));
  };

  private readonly tick = (): void => {
    this.notices.tick();
    this.pressGuard.step();
    // Somebody who watches a replay presses nothing.
    if (this.play.isReplay && this.screens.hasTag('running')) this.presence.renew();
    else this.presence.tick();
    if (this.isPlayed) this.playTime.tick();
    this.screens.step();
  };

  /** Watching a replay is not playing, and nor is trying a map in the editor. */
  private get isPlayed(): boolean {
    const { screens, play } = this;
    return screens.hasTag('running') && !play.isReplay && !screens.holdsTag('editing');
  }

  private readDevices(now: number): void {
    for (const event of this.input.poll(now, this.inputMode)) handleInput(this, event);
    this.presence.watch(this.input.sources, this.screens.hasTag('running'));
  }

  private get inputMode(): InputMode {
    if (this.screens.hasTag('surveying')) return 'survey';
    return this.screens.hasTag('running') && !this.play.isReplay ? 'play' : 'menu';
  }

  /** A level opens paused if the player is in another window, or lost their pad on the way. */
  private raiseCurtain(): void {
    const { screens, journey } = this;
    if (!screens.hasTag('curtain')) return;
    screens.send('raise');
    if (screens.hasTag('running') && (journey.wasInterrupted || !this.focused)) screens.send('interrupt');
  }

  private showScreen(): void {
    document.body.dataset.screen = this.screens.state.toLowerCase();
    this.host.setBusy((['running', 'story', 'curtain'] as const).some((tag) => this.screens.hasTag(tag)));
    if (this.screens.hasTag('running')) this.presence.renew();
    else if (!this.focused) this.presence.end();
    if (!this.isPlayed) this.playTime.save();
    setSoundtrack(this.screens, this.sound);
    this.page.hud.inert = !this.screens.hasTag('moving');
    this.applyStillness();
    this.refresh();
  }

  private applySettings(): void {
    const { page, languages, startup, sound, view, demo } = this;
    applySettings(this.profile.settings, { page, languages, startup, sound, view, demo });
    this.applyStillness();
  }

  private applyStillness(): void {
    this.page.setStill(isMotionReduced(this.profile.settings) || this.screens.holdsTag('still'));
  }
}
