/** The keys of two players who share one keyboard. They are kept apart from those of a player who has it all. */
import type { Action } from '#shared/command';
import { type Bindings, defaultKeyBindings } from './bindings';

export interface SharedKeyboard {
  /** Player one's keys, and those that are for both: Survey, Retry, Pause and the inspector. */
  readonly first: Bindings<string>;
  readonly second: Record<Action, string[]>;
}

/**
 * Each player keeps one hand's worth of the usual keys, and a column of keys lies unused between them. It needs no
 * number pad, and no Shift, Ctrl or Alt: those bring up Sticky Keys, or make a shortcut of the other player's key.
 */
export const defaultSharedKeyboard: SharedKeyboard = {
  first: {
    ...defaultKeyBindings,
    left: ['KeyA'],
    right: ['KeyD'],
    up: ['KeyW'],
    down: ['KeyS'],
    run: ['KeyC'],
    jump: ['Space'],
    fire: ['KeyG', 'Mouse0'],
    block: ['KeyT', 'Mouse2'],
    dodge: ['KeyV'],
    swap: ['KeyR'],
    push: ['KeyQ'],
    pop: ['KeyE'],
    call: ['KeyF'],
  },
  second: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    run: ['Semicolon'],
    // Cheap keyboards lose some sets of three keys. If one of these is in such a set, the other may not be.
    jump: ['Period', 'Slash'],
    fire: ['KeyJ'],
    block: ['KeyK'],
    dodge: ['KeyL'],
    swap: ['KeyP'],
    push: ['KeyU'],
    pop: ['KeyI'],
    call: ['KeyO'],
  },
};

/** All that player two can press: their own keys, and those that are for both. */
export function secondsBindings({ first, second }: SharedKeyboard): Bindings<string> {
  return { ...first, ...second };
}
