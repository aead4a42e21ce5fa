import type { Music, Sound } from '#audio/sound';
import { activeBoss } from '#game/enemies/bosses/boss';
import { isHub } from '#game/props/entrance';
import { bossKinds } from '#game/world/kinds';
import type { World } from '#game/world/world';
import { partOf } from '#level/campaign';
import type { Level } from '#level/level';
import type { Screens } from '#screens/chart';

/** Sets the music for a screen that has just come up. A level chooses its own, tick by tick. */
export function setSoundtrack(screens: Screens, sound: Sound): void {
  const { music } = screens.bottom.data;
  if (screens.holdsTag('paused') || screens.holdsTag('held') || screens.holdsTag('surveying'))
    sound.setMuffle('pause');
  if (music === undefined) return;
  sound.setMuffle('none');
  sound.setCombat(false);
  sound.setMusic(music);
}

export function musicOf(world: World): Music {
  return activeBoss(world) ? 'boss' : musicOfLevel(world.level);
}

/** Every piece that a level may play. */
export function piecesFor(level: Level): Music[] {
  const hasBoss = level.objects.some((object) => bossKinds.some((kind) => kind.owns(object)));
  return hasBoss ? [musicOfLevel(level), 'boss'] : [musicOfLevel(level)];
}

function musicOfLevel(level: Level): Music {
  return isHub(level) ? 'hub' : (partOf(level.id)?.setting ?? level.zone);
}
