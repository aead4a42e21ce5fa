import type { BossSpec } from '#game/enemies/bosses/staging';
import { switchKind } from '#game/props/switch';
import { trigger } from '#game/props/trigger';
import { kindOf } from '#game/world/kinds';
import type { World } from '#game/world/world';
import type { Level, LevelObject, Rectangle } from '#level/level';
import { channelsOf, powersChannel } from '#level/object-form';
import { ticksPerSecond } from '#shared/units';
import { badgeNumbersFor } from './badge-numbers';
import type { Wire } from './props/badge';

/** A trigger is not seen, so a badge that only triggers power would have no partner. */
function triggeredOnly({ objects }: Level): string[] {
  const seenSources = objects.filter((object) => {
    const kind = kindOf(object);
    return kind && powersChannel(kind) && !trigger.owns(object);
  });
  const seen = new Set(seenSources.flatMap(channelsOf));
  return objects.filter(trigger.owns).flatMap(({ channel }) => (seen.has(channel) ? [] : channel));
}

function spanOf(objects: readonly LevelObject[]): Rectangle {
  const left = Math.min(...objects.map((each) => each.left));
  const top = Math.min(...objects.map((each) => each.top));
  const width = Math.max(...objects.map((each) => each.left + each.width)) - left;
  const height = Math.max(...objects.map((each) => each.top + each.height)) - top;
  return { left, top, width, height };
}

/** Numbers a level's channels, and reads the state of each for its badge. */
export class Wiring {
  private readonly channels = new Map<string, { readonly number: number; readonly longestTicks: number }>();

  constructor(private readonly world: World) {
    // No player can work the channels that stage a boss fight, so a badge on them would only clutter it.
    const staged = world.level.objects.flatMap((object) => {
      const { staging, channel } = object as BossSpec;
      return staging ? channelsOf(object).filter((name) => name !== channel) : [];
    });
    const hidden = new Set([...staged, ...triggeredOnly(world.level)]);
    const wired = new Map<string, LevelObject[]>();
    for (const object of world.level.objects) {
      for (const name of channelsOf(object).filter((each) => !hidden.has(each)))
        (wired.get(name) ?? wired.set(name, []).get(name))?.push(object);
    }
    const numbers = badgeNumbersFor([...wired.values()].map(spanOf));
    for (const [index, [name, objects]] of [...wired].entries()) {
      const seconds = Math.max(0, ...objects.filter(switchKind.owns).map((each) => each.seconds));
      this.channels.set(name, {
        number: numbers[index] as number,
        longestTicks: Math.ceil(seconds * ticksPerSecond),
      });
    }
  }

  /** Undefined if there is no such channel, as for a prop that has none. */
  wire(name: string): Wire | undefined {
    const channel = this.channels.get(name);
    if (!channel) return undefined;
    const ticks = this.world.channels.ticksLeft(name);
    const timed = ticks > 0 && ticks <= channel.longestTicks;
    return { number: channel.number, powered: ticks > 0, timeLeft: timed ? ticks / channel.longestTicks : 0 };
  }
}
