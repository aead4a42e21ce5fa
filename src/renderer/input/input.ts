import './cursor.css';
import type { Controls } from '#controls/controls';
import { type Device, type Player, playerOf, type Roster } from '#controls/roster';
import type { GameEvent } from '#game/events';
import type { Command } from '#shared/command';
import { Hands } from './hands';
import { HeldActions, type Toggles } from './held-actions';
import type { InputEvent, InputMode } from './input-event';
import { KeyLabels } from './key-labels';
import { Keyboard } from './keyboard';
import { MenuNavigation } from './menu-navigation';
import { MouseAim } from './mouse-aim';
import type { PadReader } from './pads/pad-reader';
import { Pads, type PadsOptions } from './pads/pads';
import { Motors, rumbles } from './pads/rumble';
import { type Point, Pointer } from './pointer';
import { Signals } from './signals';
import type { Source } from './source';

export interface InputSettings {
  readonly controls: Controls;
  readonly toggles: Toggles;
  /** From 0 to 1. */
  readonly rumble: number;
}

export interface InputOptions extends PadsOptions {
  /** The element that shows the 640×360 picture, for aiming with the mouse. */
  readonly picture: Element;
  /** Read afresh every frame, so a change applies at once. */
  readonly settings: () => InputSettings;
}

type FrameListener = (now: number) => void;

/** Keyboard, mouse and gamepads in; events for the screens and one `Command` per player per tick out. */
export class Input {
  readonly keyLabels: KeyLabels;
  readonly keyboard: Keyboard;
  private readonly pointer: Pointer;
  private readonly mouseAim: MouseAim;
  private readonly pads: Pads;
  private readonly hands = new Hands();
  private readonly menu = new MenuNavigation();
  private readonly signals = new Signals();
  private readonly seats = ([0, 1] as const).map((player) => ({
    player,
    held: new HeldActions(),
    motors: new Motors(),
  }));
  private readonly watchers = new Set<FrameListener>();
  private captor: FrameListener | undefined;
  private focused = true;
  private readonly events: InputEvent[] = [];
  private now = 0;

  constructor(private readonly options: InputOptions) {
    const { window, picture, settings } = options;
    this.keyLabels = new KeyLabels(window);
    this.keyboard = new Keyboard(window, () => settings().controls.keyboard);
    this.pointer = new Pointer(window, picture);
    this.mouseAim = new MouseAim(this.keyboard, this.pointer);
    this.pads = new Pads(options, this.hands);
    window.addEventListener('blur', () => this.loseFocus());
    window.addEventListener('focus', () => {
      this.focused = true;
    });
  }

  get roster(): Roster {
    return this.pads.roster;
  }

  /** The devices being listened to. Pads go on reporting while another window has the focus. */
  get sources(): Source[] {
    return this.focused ? [this.keyboard, ...this.pads.active] : [this.keyboard];
  }

  /** Whether the last shot or guard was a click. */
  get clicks(): boolean {
    return this.mouseAim.clicked;
  }

  /** Reads every device. Call it once a frame, before that frame's ticks. */
  poll(now: number, mode: InputMode): InputEvent[] {
    this.now = now;
    this.keyboard.controls.latch();
    if (this.pointer.poll(now) && mode === 'menu') this.hands.use('keyboard');
    const events = [...this.events.splice(0), ...this.pads.poll(now)];
    const { sources, captor } = this;

    if (captor || mode === 'play') this.menu.stop();
    else events.push(...this.menu.poll(sources, now));
    if (mode === 'play') this.mouseAim.poll();
    if (captor) captor(now);
    else events.push(...sources.flatMap((source) => this.signalsFrom(source, mode)));

    for (const { device, deliberate } of sources) if (deliberate.pressed.length > 0) this.hands.use(device);
    for (const { player, held } of this.seats) held.sample(this.sourcesOf(player), mode === 'play');
    this.options.window.document.documentElement.dataset.cursor = this.cursor(mode);
    for (const watcher of this.watchers) watcher(now);
    return events;
  }

  /** This tick's commands: player one's, then player two's while they are in. */
  commands(heroInPicture: (player: Player) => Point | undefined): Command[] {
    const { controls, toggles } = this.options.settings();
    return this.seats.slice(0, this.roster.second === null ? 1 : 2).map((seat) => {
      const { player } = seat;
      const held = seat.held.tick(toggles);
      const stickAim = this.sourcesOf(player).find(({ aim }) => aim !== null)?.aim;
      const hasMouse = controls.mouseAim && this.isOnKeyboard(player);
      return {
        held,
        aim: stickAim ?? (hasMouse ? this.mouseAim.tick(held, () => heroInPicture(player)) : null),
      };
    });
  }

  /** Shakes the pad in each player's hands for what happened to their hero in a tick. */
  rumble(events: readonly GameEvent[], playerWithId: (entity: number) => number | undefined): void {
    for (const { type, source } of events) {
      const rumble = rumbles[type];
      if (!rumble) continue;
      for (const { player, motors } of this.seats) {
        if (!rumble.shared && playerWithId(source) !== player) continue;
        const pad = this.pad(this.hands.deviceOf(this.roster, player));
        if (pad) motors.play(pad.gamepad, rumble, this.options.settings().rumble, this.now);
      }
    }
  }

  /** The device that a player used last. With no player, the one that anybody did. */
  inHand(player?: Player): Source {
    return this.pad(this.hands.deviceOf(this.roster, player)) ?? this.keyboard;
  }

  pad(device: Device): PadReader | undefined {
    return this.pads.active.find((pad) => pad.device === device);
  }

  /** Gives a device to player two, bringing them in if they were out. */
  join(device: Device): void {
    this.pads.tell({ type: 'join', device });
  }

  leave(): void {
    // Or it would pass for the device that player one is playing on.
    this.hands.forget(this.hands.deviceOf(this.roster, 1));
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
    return this.sources.filter(({ device }) => playerOf(this.roster, device) === player);
  }

  private isOnKeyboard(player: Player): boolean {
    return playerOf(this.roster, 'keyboard') === player && this.inHand(player) === this.keyboard;
  }

  private signalsFrom(source: Source, mode: InputMode): InputEvent[] {
    const signals =
      mode === 'play' && this.roster.second === null
        ? this.signals.withJoining(source, this.hands.usedBy(this.roster), this.now)
        : this.signals.plain(source, mode);
    if (signals.includes('join')) this.join(source.device);
    return signals.filter((signal) => signal !== 'join').map((type) => ({ type }));
  }

  private cursor(mode: InputMode): 'arrow' | 'sights' | 'hidden' {
    if (mode === 'menu') return this.inHand() === this.keyboard ? 'arrow' : 'hidden';
    const aims = this.options.settings().controls.mouseAim && (this.isOnKeyboard(0) || this.isOnKeyboard(1));
    if (aims && this.mouseAim.inHand) return 'sights';
    return this.pointer.moving ? 'arrow' : 'hidden';
  }

  private loseFocus(): void {
    this.focused = false;
    // The keyups will go to another window.
    this.keyboard.controls.releaseAll();
    for (const { held } of this.seats) held.releaseAll();
    this.events.push({ type: 'focus-lost' });
  }
}
