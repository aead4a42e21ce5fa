/** The scene of the ending: the keepers and the hero round a table on the roof, at dawn. */
import type { KeeperName } from '#game/props/keeper';
import type { Point } from '#level/level';
import { rampOf } from '#level/zones';
import { toneOf } from '#view/art/colour';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { china, drawArm, drawCup, drawSteam, type Eyes, timber } from '#view/cast/keepers/figure';
import { keeperFigures } from '#view/cast/keepers/figures';
import { drawStream, drawTeapot, spout } from '#view/cast/keepers/ladle';
import { emerald, gold, scarlet } from '#view/cast/materials';
import { cachedSprite, memoize } from '#view/cast/rig/bake';
import { add, cycle, rotate, roundTo, type Vec } from '#view/cast/rig/geometry';
import type { Painter } from '#view/painter';
import { paintSky } from '../art/surface';
import { closeUp, drawHero } from './scenes';
import type { Scene, ShotTime } from './shot';

const { width, height, floor } = closeUp;
export const tableHeight = 16;
const tableTop = floor - tableHeight;
/** The part of the sky that has the sun in it. */
const sky = { left: 250, top: 122 };

/** Where each cup stands on the table, from the first that is set out to the fifth. */
export const cupPlaces = [196, 181, 166, 151, 136] as const;
/** How far in front of Ladle her tea falls. */
export const pouringReach = 42;

const tableMiddle = 166;

const roof = memoize(() => {
  const canvas = new PixelCanvas(sky.left, sky.top, width, height);
  const ramp = rampOf('foundry');
  const ground = sky.top + floor;
  paintSky(canvas, ground, 'dawn');
  canvas.box(sky.left, ground, width, height, (x, y) => {
    const course = Math.floor((y - ground) / 7);
    const isMortar = (y - ground) % 7 === 6 || (x + 9 * course) % 18 === 0;
    return toneOf(ramp, y < ground + 2 ? 4 : 3 - course / 2 - Number(isMortar));
  });
  for (let x = 0; x < width; x++) {
    const y = sky.top + 14 + 14 * Math.abs(Math.sin((x * Math.PI) / 160));
    const flag = x % 12;
    canvas.box(
      sky.left + x,
      y,
      1,
      Math.max(0, 8 - 2 * Math.abs(flag - 5)),
      cycle([scarlet, gold, emerald, china], x / 12)[1],
    );
    canvas.dot(sky.left + x, y, ramp[1]);
  }
  return { pixels: canvas.toSprite().pixels, originX: 0, originY: 0 };
});

export const table = cachedSprite((pen) => {
  for (const x of [-34, 32]) pen.box(timber, x, -10, 3, 10);
  pen.newPart();
  pen.poly(china, -41, -16, 41, -16, 43, -8, -43, -8);
  pen.clipped(() => {
    for (let x = -42; x < 44; x += 6) pen.box(scarlet[1], x, -11, 3, 2);
  });
});

const cup = cachedSprite((pen, isFull: boolean, turns: number) => {
  drawCup(pen, [0, 0], isFull);
  if (isFull) drawSteam(pen, [0, -6], turns);
});

/** What a keeper's near hand is doing. Only Ladle has the pot. */
type Hand = 'down' | 'cup' | 'toast' | 'pot' | 'pouring';

const standing = cachedSprite((pen, who: KeeperName, eyes: Eyes, hand: Hand, nod: number, turns: number) => {
  const { body, head, neck, shoulder, sleeve } = keeperFigures[who];
  body(pen);
  if (hand === 'pot' || hand === 'pouring') {
    const [pot, tilt]: [Vec, number] = hand === 'pot' ? [[23, -33], 0] : [[26, -41], 38];
    pen.newPart();
    drawTeapot(pen, pot, tilt);
    drawArm(pen, shoulder, add(pot, rotate([-11, 0], tilt)), sleeve, 10);
    if (hand === 'pouring') drawStream(pen, add(pot, rotate(spout, tilt)), tableTop - floor - 6);
  } else {
    const reach = { down: [2, 13], cup: [14, 3], toast: [17, -7] } as const;
    const place = add(shoulder, reach[hand]);
    drawArm(pen, shoulder, place, sleeve, hand === 'down' ? 7 : 9.5);
    if (hand !== 'down') {
      drawCup(pen, add(place, [3, -1]), true);
      drawSteam(pen, add(place, [3, -7]), turns);
    }
  }
  pen.newPart();
  pen.at(add(neck, [0, nod]), 0, () => head(pen, eyes));
});

export interface Party {
  /** Whoever it is nods as they talk. */
  readonly talker?: KeeperName;
  readonly eyes: Eyes;
  readonly ladle: { readonly x: number; readonly facing: number; readonly hand: Hand };
  /** Where the others stand, back to front. They face the table. */
  readonly guests: readonly (readonly [who: KeeperName, x: number])[];
  readonly guestsHand: Hand;
  /** How many cups are on the table, and how many of those are full. */
  readonly cups: number;
  readonly full: number;
  /** The hero holds a cup only when on the table. */
  readonly hero?: { readonly x: number; readonly clip: 'Idle' | 'Walk'; readonly isOnTable?: true };
}

const talkingTicks = 80;

const steamTurns = ({ ticks }: ShotTime): number => roundTo(ticks / 64, 1 / 8) % 1;

interface Guest extends Point, Pick<Party, 'eyes' | 'talker'> {
  readonly who: KeeperName;
  readonly facing: number;
  readonly hand: Hand;
}

/** A keeper who is off duty. */
export function drawKeeper(
  painter: Painter,
  { who, x, y, facing, hand, eyes, talker }: Guest,
  time: ShotTime,
): void {
  const nod = who === talker && time.ticks < talkingTicks ? Math.floor(time.ticks / 8) % 2 : 0;
  const isSteaming = hand === 'cup' || hand === 'toast';
  painter.sprite(standing(who, eyes, hand, nod, isSteaming ? steamTurns(time) : 0), x, y, { scaleX: facing });
}

export function drawTeacup(painter: Painter, place: Vec, time: ShotTime, isFull = true): void {
  painter.sprite(cup(isFull, isFull ? steamTurns(time) : 0), ...place);
}

function paintParty(painter: Painter, party: Party, time: ShotTime): void {
  const { talker, eyes, ladle, cups, full, hero } = party;
  const shared = { y: floor, eyes, talker };
  painter.sprite(roof(undefined), 0, 0);
  for (const [who, x] of party.guests)
    drawKeeper(
      painter,
      { ...shared, who, x, facing: Math.sign(tableMiddle - x), hand: party.guestsHand },
      time,
    );
  drawKeeper(painter, { ...shared, ...ladle, who: 'ladle' }, time);
  painter.sprite(table(), tableMiddle, floor);
  cupPlaces.slice(0, cups).forEach((x, index) => {
    drawTeacup(painter, [x, tableTop], time, index < full);
  });
  if (!hero) return;
  const feet = hero.isOnTable ? tableTop : floor;
  drawHero(painter, [hero.x, feet], 1, hero.clip, time);
  if (hero.isOnTable) drawTeacup(painter, [hero.x + 12, feet - 8], time);
}

export function teaParty(partyAt: (share: number) => Party): Scene {
  return { zoom: 2, paint: (painter, time) => paintParty(painter, partyAt(time.share), time) };
}
