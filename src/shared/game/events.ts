/** Everything the rules announce. The view, the audio and the pads react; the rules never hear back. */
export const eventTypes = [
  // The hero moves.
  'step',
  'jump',
  'land',
  'skid',
  'slide',
  'wallKick',
  'dive',
  'diveLand',
  'bounce',
  'splash',
  'stroke',
  'dodge',
  // The hero's gear.
  'fire',
  'fireCharged',
  'charging',
  'charged',
  'overheat',
  'cooled',
  'draw',
  'holster',
  'jammed',
  'slash',
  // The hero defends, or fails to.
  'guard',
  'block',
  'parry',
  'guardBreak',
  'hurt',
  'death',
  'respawn',
  // Echoes.
  'echoPush',
  'echoPop',
  'echoCall',
  'echoRelay',
  'echoFading',
  'echoFaded',
  'echoBroken',
  'echoRefused',
  'echoErased',
  // Enemies.
  'windUp',
  'windUpUnblockable',
  'enemyStrike',
  'enemyFire',
  'enemyHit',
  'deflect',
  'stagger',
  'finisher',
  'enemyDeath',
  'collectorScent',
  'collectorEat',
  'collectorChoke',
  'stutterPush',
  'stutterPop',
  'stutterRefused',
  'twinDown',
  'twinMend',
  'twinArc',
  'pointerAim',
  'pointerBeam',
  'kettleLid',
  'kettleWhistle',
  'kettleSteam',
  'squibFuse',
  'squibBlast',
  'bossRoar',
  'bossSlam',
  'bossPush',
  'bossPop',
  'bossDeath',
  'forgemasterFooled',
  'leviathanBeg',
  'leviathanSwallow',
  'redactorIssue',
  'redactorMark',
  'redactorStrikeOut',
  'redactorJam',
  'redactorRefill',
  'recursorAsk',
  'shotBurst',
  // Props.
  'checkpoint',
  'cog',
  'key',
  'pickup',
  'switchOn',
  'switchOff',
  'timerTick',
  'doorOpen',
  'doorClose',
  'spring',
  'crateScrape',
  'crateLand',
  'crateBreak',
  'scopeBank',
  'scopeRestore',
  'floorBreak',
  'crumbling',
  'crumbled',
  'crusherWindUp',
  'crusherSlam',
  'laserWindUp',
  'laserOn',
  'floodStart',
  'surge',
  'exit',
] as const;

export type EventType = (typeof eventTypes)[number];

export interface GameEvent {
  readonly type: EventType;
  /** The id of the entity it happened to. */
  readonly source: number;
  /** The middle of that entity. */
  readonly x: number;
  readonly y: number;
  /**
   * Which way it went, where that means something: a unit vector for shots and blows, the speed of a
   * landing or a splash, for `echoPop` the leap from where the hero was, for `echoRelay` the way that the
   * echo came, and for a scope or something broken its size.
   */
  readonly dx: number;
  readonly dy: number;
  /** A called echo did it, so it must not look or sound like the player's own doing. */
  readonly byEcho?: true;
}
