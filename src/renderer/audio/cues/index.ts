import type { EventType } from '#game/events';
import type { UiCue } from '../sound';
import { bossVoiceCues } from './boss-voices';
import type { Cue } from './cue';
import { defenceCues } from './defence';
import { type EchoedName, echoedCues } from './echoed';
import { echoCues } from './echoes';
import { enemyCues } from './enemies';
import { enemyVoiceCues } from './enemy-voices';
import { gearCues } from './gear';
import { menuCues } from './menu';
import { movementCues } from './movement';
import { propCues } from './props';
import { voiceCues } from './voices';

export type CueName = EventType | EchoedName | UiCue | keyof typeof voiceCues;

/** An event without a cue is a compile error here. They are rendered in this order, so the menu's come first. */
export const cues: Readonly<Record<CueName, Cue>> = {
  ...menuCues,
  ...voiceCues,
  ...movementCues,
  ...gearCues,
  ...defenceCues,
  ...echoCues,
  ...enemyCues,
  ...enemyVoiceCues,
  ...bossVoiceCues,
  ...propCues,
  ...echoedCues,
};

export const cueNames = Object.keys(cues) as readonly CueName[];
