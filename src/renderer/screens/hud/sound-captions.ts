/** Words for the sounds that warn, with the way that each comes from. */
import { place } from '#audio/placement';
import type { Listener } from '#audio/sound';
import type { EventType, GameEvent } from '#game/events';
import type { World } from '#game/world/world';
import { ticksPerSecond } from '#shared/units';
import { type Message, msg } from '#words';

// Translators: a caption for a sound, shown for two seconds in play. Two or three words are best.
export const soundNames: Readonly<Partial<Record<EventType, Message>>> = {
  windUp: msg('Attack coming'),
  windUpUnblockable: msg('Unblockable attack'),
  pointerAim: msg('Beam aims'),
  kettleLid: msg('Lid clanks'),
  kettleWhistle: msg('Kettle whistles'),
  squibFuse: msg('Fuse hisses'),
  redactorMark: msg('Pen scratches'),
  bossRoar: msg('Boss roars'),
  timerTick: msg('Timer ticks'),
  switchOff: msg('Timer runs out'),
  doorOpen: msg('Door opens'),
  doorClose: msg('Door shuts'),
  crumbling: msg('Ledge cracks'),
  crusherWindUp: msg('Crusher rattles'),
  laserWindUp: msg('Laser hums'),
  floodStart: msg('Water rushes'),
  surge: msg('Surge rumbles'),
  echoFading: msg('Echo fades'),
};

const shownTicks = 2 * ticksPerSecond;
const mostShown = 4;
/** A sound that is no further than this from the hero, along an axis, does not come from that side. */
const near = { x: 32, y: 48 };

export interface SoundCaption {
  readonly name: Message;
  /** Each is -1, 0 or 1, from the hero. Down is positive. */
  readonly across: number;
  readonly down: number;
}

export class SoundCaptions {
  /** A sound that is heard again keeps its line, so that the list does not jump about. */
  private readonly heard = new Map<Message, { readonly event: GameEvent; readonly tick: number }>();

  /** Call after every tick. */
  hear({ events, tick }: World, listener: Listener): void {
    for (const [name, last] of this.heard)
      if (tick < last.tick || tick - last.tick >= shownTicks) this.heard.delete(name);
    for (const event of events) {
      const name = soundNames[event.type];
      if (name && place(event, listener).gain > 0) this.heard.set(name, { event, tick });
    }
  }

  /** The newest last. */
  shown({ party: { leader } }: World): SoundCaption[] {
    const sideOf = (gap: number, least: number): number => (Math.abs(gap) > least ? Math.sign(gap) : 0);
    return [...this.heard].slice(-mostShown).map(([name, { event }]) => ({
      name,
      across: sideOf(event.x - leader.x, near.x),
      down: sideOf(event.y - leader.middleY, near.y),
    }));
  }
}
