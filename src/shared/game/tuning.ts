/**
 * Every number that decides how the hero feels. Lengths are in pixels, speeds in pixels a second,
 * accelerations in pixels a second squared, and times in ticks. Each enemy's numbers head its own file.
 */
export const tuning = {
  width: 14,
  height: 26,
  lowHeight: 14,
  /** How far inside the hitbox the hurtbox lies. */
  hurtboxInset: 2,

  walkSpeed: 110,
  runSpeed: 200,
  crawlSpeed: 60,
  acceleration: 2000,
  airControl: 0.65,
  /** Speed gained from a slide or a platform fades this slowly in the air, while the hero leans into it. */
  airOverspeedDrag: 200,
  skidBraking: 1400,
  slideSpeed: 290,
  slideBraking: 300,
  slideTicks: 28,
  turnTicks: 3,
  strideLength: 30,

  gravity: 1800,
  fallSpeed: 380,
  jumpSpeed: 460,
  /** Below this vertical speed, a held jump feels half the gravity. */
  peakSpeed: 60,
  /** Gravity is multiplied by this while a jump rises with the button up. */
  jumpCut: 4,
  wallSlideSpeed: 70,
  kickSpeed: 180,
  kickJumpSpeed: 420,
  /** How long a kick carries the hero before steering returns. Long enough that one wall cannot be climbed. */
  kickTicks: 11,
  diveSpeed: 560,
  diveBounceSpeed: 500,

  swimSpeed: 115,
  fastSwimSpeed: 160,
  /** The share of speed that water leaves after each tick. */
  waterDrag: 0.92,
  strokeTicks: 28,

  coyoteTicks: 6,
  /** The same, after an echo that was standing is popped in a relay. */
  relayCoyoteTicks: 15,
  bufferTicks: 6,
  cornerCorrection: 6,
  ledgeCorrection: 4,
  kickReach: 4,

  fireTicks: 10,
  shot: { speed: 440, ticks: 42, size: 8, damage: 1, strain: 12, heat: 24 },
  chargedShot: { speed: 600, ticks: 42, size: 12, damage: 3, strain: 45, heat: 40 },
  returnedShot: { speed: 440, ticks: 90, size: 8, damage: 3, strain: 60 },
  /** How long `fire` is held before charging begins, and how long charging then takes. */
  chargeDelay: 12,
  chargeTicks: 30,
  maxHeat: 100,
  coolingPerTick: 0.75,
  overheatTicks: 80,

  /** How far a shot bends toward a target, as the tangent of the angle: 17° for eight-way aim, 6° for any other, and 45° with the assist. */
  aimAssist: { eightWay: 0.3, free: 0.1, strong: 1 },

  /** After a wound, the blade needs `restTicks` to wound that enemy again, and the blaster does not cool meanwhile. */
  slash: { ticks: 16, firstTick: 2, lastTick: 7, reach: 26, damage: 1, strain: 40, restTicks: 15 },
  dive: { damage: 2, strain: 50, restTicks: 28 },
  /** How near to a broken enemy `fire` finishes it. Less than a Slash's reach, so that it cannot miss. */
  finisherReach: 20,

  blockSpeed: 45,
  blockPushback: 130,
  parryTicks: 10,
  parryWindow: 12,
  shortestParryWindow: 4,
  /** What each hasty Block takes off the window, and the quiet that gives it all back. */
  mashPenalty: 3,
  quietTicks: 30,
  wideParryFactor: 2,
  parryStrain: 35,

  dodgeSpeed: 300,
  dodgeBraking: 600,
  dodgeTicks: 14,
  dodgeSafeTicks: 11,
  dodgeRestTicks: 10,

  health: 5,
  maxPosture: 100,
  postureRecovery: 0.4,
  hurtTicks: 16,
  hurtKnockback: 130,
  hurtHop: 190,
  mercyTicks: 60,
  deathTicks: 45,
  rescueTicks: 20,
  hitStop: 3,
  parryStop: 6,

  maxEchoes: 3,
  /** How long a called echo holds its buttons, how long it lasts, and from how far it draws an enemy. */
  call: { actingTicks: 60, fadingTicks: 60, ticks: 240, lureRange: 260 },
  /** How many times one charge can be banked while the hero keeps it. */
  chargeCopies: 3,
  /** A charge with no copies left in it fires hotter. Two such shots must stay just short of overheating. */
  copiedChargeHeat: 49,
  /** How long after a pop a jump or charge goes on as if its button were still down. */
  echoGraceTicks: 24,
  /** How long a refused push must be held to clear the stack. */
  clearEchoesTicks: 60,

  /** How far apart two players may stand. Both then fit in the picture. */
  leashX: 540,
  leashY: 270,
} as const;
