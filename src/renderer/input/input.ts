import type { Point } from '#level/level';
import './cursor.css';
import type { Controls } from '#controls/controls';
import { type Device, type Player, playerOf, type Seating } from '#controls/seating';
import type { GameEvent } from '#game/events';
import type { Hero } from '#game/hero/hero';
import type { Command } from '#shared/command';
import { chargeUseOf } from './charge';
import { HeldActions, type Toggles } from './held-actions';
import type { InputEvent, InputMode } from './input-event';
import { type JoinContext, JoinGesture } from './join-gesture';
import { JoinKey } from './join-key';
import { KeyLabels } from './key-labels';
import { Keyboard } from './keyboard';
import { type JoinBy, MainDevice } from './main-device';
import { menuActionOf } from './menu-controls';
import { MenuNavigation } from './menu-navigation';
import { MouseAim } from './mouse-aim';
import { runsByItself } from './pace';
import type { PadSample } from './pads/layout';
import type { PadReader } from './pads/pad-reader';
import { Pads, type PadsOptions } from './pads/pads';
import { Motors, rumbles } from './pads/rumble';
import { combinedPan, panToward } from './pan';
import { Pointer } from './pointer';
import { RecentDevices } from './recent-devices';
import { RetryHold } from './retry-hold';
import type { Source } from './source';

export interface InputSettings {
  readonly controls: Controls;
  readonly toggles: Toggles;
  /** From 0 to 1. */
  readonly rumble: number;
  /** Whether Retry takes a tap, where it usually takes a hold. */
  readonly retriesAtOnce?: boolean;
}

export interface InputOptions extends PadsOptions {
  /** The element that shows the 640×360 picture, for aiming with the mouse. */
  readonly picture: Element;
  /** Read afresh every frame, so a change applies at once. */
  readonly settings: () => InputSettings;
}

type FrameListener = (now: number) => void;

/** A gap between frames that is longer than this was a stall, not time spent playing. */
const longestFrameMs = 100;

/** Keyboard, mouse and gamepads in; events for the screens and one `Command` per player per tick out. */
export class Input {
  readonly keyLabels: KeyLabels;
  readonly keyboard: Keyboard;
  private readonly pointer: Pointer;
  private readonly mouseAim: MouseAim;
  private readonly pads: Pads;
  private readonly recent = new RecentDevices();
  private readonly menu = new MenuNavigation();
  private readonly mainDevice = new MainDevice(() => this.seating);
  private readonly retryHold = new RetryHold();
  private readonly joinGesture: JoinGesture;
  private readonly joinKey: JoinKey;
  private readonly players = ([0, 1] as const).map((player) => ({
    player,
    held: new HeldActions(),
    motors: new Motors(),
  }));
  private readonly watchers = new Set<FrameListener>();
  /** The screens that are asking for a second player. */
  private readonly invitations = new Set<object>();
  private captor: FrameListener | undefined;
  private focused = true;
  private readonly events: InputEvent[] = [];
  /** Whether the mouse is what last moved in this Survey. One that rests near an edge must not pan. */
  private pointerPans = false;
  private now = 0;
  private mode: InputMode = 'menu';

  constructor(private readonly options: InputOptions) {
    const { window, picture, settings } = options;
    this.keyLabels = new KeyLabels(window);
    this.keyboard = new Keyboard(
      window,
      () => settings().controls,
      () => this.sharesKeyboard,
    );
    this.pointer = new Pointer(window, picture);
    this.mouseAim = new MouseAim(this.keyboard, this.pointer);
    this.pads = new Pads(options, (index) => this.losePad(index));
    const joining: JoinContext = {
      seating: () => this.seating,
      now: () => this.now,
      source: (device) => this.pads.reader(device),
      isJudged: (device) => this.pads.isJudged(device),
      isHeard: (device) => this.sources.some((source) => source.device === device),
      joinBy: (device) => this.joinBy(device),
      join: (device) => this.join(device),
      pause: () => this.events.push({ type: 'pause' }),
    };
    this.joinGesture = new JoinGesture(joining);
    this.joinKey = new JoinKey({
      ...joining,
      keyboard: this.keyboard,
      isInPlay: () => this.mode === 'play',
      shareKeyboard: () => {
        this.join('shared-keyboard');
        this.events.push({ type: 'keyboard-shared' });
      },
    });
    window.addEventListener('blur', () => this.loseFocus());
    window.addEventListener('focus', () => {
      this.focused = true;
    });
  }

  get seating(): Seating {
    return this.pads.seating;
  }

  get sharesKeyboard(): boolean {
    return this.seating.second === 'shared-keyboard';
  }

  /** The devices being listened to. Pads go on reporting while another window has the focus. */
  get sources(): Source[] {
    const pads = this.focused ? this.pads.all.filter((pad) => this.pads.isHeard(pad, this.mode)) : [];
    return [...this.keyboard.parts, ...pads];
  }

  /** Whether the last shot or guard was a click. */
  get clicks(): boolean {
    return this.mouseAim.clicked;
  }

  /** How much of the hold that asks for Retry is done, from 0 to 1. Undefined while there is none. */
  get retryShare(): number | undefined {
    return this.retryHold.share;
  }

  get holdsSurvey(): boolean {
    return this.sources.some(({ controls, bindings }) => controls.anyDown(bindings.survey));
  }

  /** Which way the camera is asked to go in Survey, each axis from -1 to 1. Either player may ask. */
  get pan(): Point {
    const place = this.pointerPans ? this.pointer.place : undefined;
    return place ? panToward(place) : combinedPan(this.sources);
  }

  /** Whether moving on a device is enough to run. */
  runsByItself(source: Source): boolean {
    return runsByItself(source, this.options.settings().controls.alwaysRun);
  }

  /** Reads every device. Call it once a frame, before that frame's ticks. */
  poll(now: number, mode: InputMode): InputEvent[] {
    const elapsedMs = Math.min(now - this.now, longestFrameMs);
    const { captor, focused } = this;
    if (mode !== this.mode || captor || !focused) this.joinGesture.cancel();
    this.now = now;
    this.mode = mode;
    this.keyboard.latch();
    const pointerMoved = this.pointer.poll(now);
    if (pointerMoved && mode === 'menu') this.recent.use('keyboard');
    const padEvents = this.pads.poll(now, mode);
    this.events.push(...padEvents.filter(({ type }) => type !== 'pad-needs-setup' || (focused && !captor)));
    const { sources } = this;

    if (captor || mode === 'play') this.menu.stop();
    else this.events.push(...this.menu.poll(sources, now));
    if (mode === 'play') this.mouseAim.poll();
    if (captor) captor(now);
    else this.readPauseAndJoin(sources);
    this.readSurveyAndRetry(mode === 'play' ? sources : []);
    const panPressed = sources.some(({ controls }) => controls.pressed.length > 0);
    this.pointerPans = mode === 'survey' && !panPressed && (this.pointerPans || pointerMoved);

    this.followDevices(sources, elapsedMs);
    for (const { player, held } of this.players) held.sample(this.sourcesOf(player), mode);
    this.options.window.document.documentElement.dataset.cursor = this.cursor(mode);
    for (const watcher of this.watchers) watcher(now);
    return this.events.splice(0);
  }

  /** This tick's commands: player one's, then player two's while they are in. */
  commands(heroInPicture: (player: Player) => Point | undefined, heroes: readonly Hero[]): Command[] {
    const { controls, toggles } = this.options.settings();
    return this.players.slice(0, this.seating.second === null ? 1 : 2).map(({ player, held: actions }) => {
      const held = actions.tick(toggles, controls.alwaysRun, chargeUseOf(heroes[player]));
      const stickAim = this.sourcesOf(player).find(({ aim }) => aim !== null)?.aim;
      const hasMouse = controls.mouseAim && this.isOnKeyboard(player);
      return {
        held,
        aim: stickAim ?? (hasMouse ? this.mouseAim.tick(held, () => heroInPicture(player)) : null),
      };
    });
  }

  /** Lets go of every action that a toggle holds, for when the heroes start afresh. */
  releaseToggles(): void {
    for (const { held } of this.players) held.releaseToggles();
  }

  /** Shakes the pad in each player's hands for what happened to their hero in a tick. */
  rumble(events: readonly GameEvent[], playerWithId: (entity: number) => number | undefined): void {
    for (const { type, source, byEcho } of events) {
      const rumble = rumbles[type];
      if (!rumble || (byEcho && !rumble.ofEcho && !rumble.shared)) continue;
      for (const { player, motors } of this.players) {
        if (!rumble.shared && playerWithId(source) !== player) continue;
        const device = this.recent.deviceOf(this.seating, player);
        const pad = device !== undefined && this.pad(device);
        if (pad) motors.play(pad.gamepad, rumble, this.options.settings().rumble, this.now);
      }
    }
  }

  /** The device that anybody used last. */
  inHand(): Source {
    const [device = 'keyboard'] = this.recent.usedBy(this.seating);
    return this.pad(device) ?? this.keyboard;
  }

  /** The device that a player used last. None while the only one they have is unplugged. */
  inHandOf(player: Player): Source | undefined {
    const device = this.recent.deviceOf(this.seating, player);
    if (device === undefined) return undefined;
    return this.keyboard.parts.find((part) => part.device === device) ?? this.pad(device);
  }

  pad(device: Device): PadReader | undefined {
    return playerOf(this.seating, device) === null ? undefined : this.pads.reader(device);
  }

  /** The numbers that a pad reports, even if it is taken for a copy. */
  sample(index: number): PadSample | undefined {
    return this.pads.reader(index)?.gamepad;
  }

  /** How a device would ask for player two's seat. Undefined if it cannot, or if the seat is taken. */
  joinBy(device: Device): JoinBy | undefined {
    const { second } = this.seating;
    if (second === null && this.invitations.size > 0) return 'press';
    const isOpen = second === 'unplugged' || (second === null && this.mode === 'play');
    return isOpen ? this.mainDevice.joinBy(device) : undefined;
  }

  /** Until the function returned is called, Start on any pad joins, though a menu is up. */
  invite(): () => void {
    const invitation = {};
    this.invitations.add(invitation);
    return () => this.invitations.delete(invitation);
  }

  /** Gives a device to player two, bringing them in if they were out. */
  join(device: Device): void {
    this.mainDevice.forget(device);
    this.players[1]?.held.releaseAll();
    this.pads.tell({ type: 'join', device });
  }

  leave(): void {
    const device = this.recent.deviceOf(this.seating, 1);
    // Or it would pass for the device that player one is playing on.
    if (device !== undefined) this.recent.forget(device);
    this.pads.tell({ type: 'leave' });
  }

  /** Calls `watcher` after every poll, until the function returned is called. */
  watch(watcher: FrameListener): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** As `watch`, but meanwhile presses are the captor's alone: they neither work menus nor pause. */
  capture(captor: FrameListener): () => void {
    this.captor = captor;
    return () => {
      if (this.captor === captor) this.captor = undefined;
    };
  }

  private sourcesOf(player: Player): Source[] {
    return this.sources.filter(({ device }) => playerOf(this.seating, device) === player);
  }

  private isOnKeyboard(player: Player): boolean {
    return this.inHandOf(player) === this.keyboard;
  }

  /** In a menu, Esc is "back" and nothing else, and a click is only a click. */
  private pressed(source: Source, action: 'pause' | 'inspector'): boolean {
    const isFree = (control: string): boolean =>
      this.mode === 'play' || !(menuActionOf(source, control) || control.startsWith('Mouse'));
    return source.deliberate.anyPressed(source.bindings[action].filter(isFree));
  }

  private readPauseAndJoin(sources: readonly Source[]): void {
    const { joinGesture } = this;
    if (sources.some((source) => this.pressed(source, 'inspector'))) this.events.push({ type: 'inspector' });

    // A pad that is ignored as a copy is asked too, since this very press may show that it is none.
    const asking = (this.focused ? this.pads.all : []).filter(
      (pad) =>
        !pad.needsSetup && this.pressed(pad, 'pause') && (this.joinBy(pad.device) || !sources.includes(pad)),
    );
    for (const { device } of asking) joinGesture.start(device);
    if (sources.some((source) => this.pressed(source, 'pause') && !asking.some((pad) => pad === source))) {
      joinGesture.cancel();
      this.events.push({ type: 'pause' });
    }
    joinGesture.poll();
    this.joinKey.poll();
  }

  private readSurveyAndRetry(playing: readonly Source[]): void {
    const { retriesAtOnce = false } = this.options.settings();
    if (this.retryHold.poll(playing, this.now, retriesAtOnce)) this.events.push({ type: 'retry' });
    if (playing.some(({ controls, bindings }) => controls.anyPressed(bindings.survey))) {
      this.events.push({ type: 'survey' });
    }
  }

  private followDevices(sources: readonly Source[], elapsedMs: number): void {
    for (const { device, controls, deliberate, bindings } of sources) {
      const acted = deliberate.pressed.length > 0 || controls.anyPressed(Object.values(bindings).flat());
      if (acted) this.recent.use(device);
    }
    const own = this.sourcesOf(0).filter(({ device }) => !this.pads.mayCopySecond(device));
    const device = this.mainDevice.watch(own, this.mode, elapsedMs);
    if (device !== undefined) this.pads.tell({ type: 'switch', device });
  }

  /** A pad is missed unless it is a spare, or player one has put it down for the keyboard. */
  private losePad(index: number): void {
    const { seating, recent, mainDevice } = this;
    const isInUse =
      recent.usedBy(seating, 0)[0] === index || (seating.first === index && !mainDevice.onKeyboard);
    if (seating.second === index) this.events.push({ type: 'pad-lost', player: 1 });
    else if (isInUse) this.events.push({ type: 'pad-lost', player: 0 });
    recent.forget(index);
    mainDevice.forget(index);
  }

  private cursor(mode: InputMode): 'arrow' | 'sights' | 'hidden' {
    if (mode !== 'play') return this.inHand() === this.keyboard ? 'arrow' : 'hidden';
    const aims = this.options.settings().controls.mouseAim && (this.isOnKeyboard(0) || this.isOnKeyboard(1));
    if (aims && this.mouseAim.inHand) return 'sights';
    return this.pointer.moving ? 'arrow' : 'hidden';
  }

  private loseFocus(): void {
    this.focused = false;
    // The keyups will go to another window.
    this.keyboard.releaseAll();
    for (const { held } of this.players) held.releaseAll();
    this.events.push({ type: 'focus-lost' });
  }
}
