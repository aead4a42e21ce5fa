import type { Cog, Gift, Key, Pickup } from '#game/props/collectables';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { brass, cavity, gold, steel, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { cycle, origin, polar, roundTo, type Vec, wave } from '../rig/geometry';
import type { PropPainter } from './prop-painter';

const cogSprite = cachedSprite((pen, degrees: number) => {
  pen.ball(origin, gold, 5.6);
  for (let tooth = 0; tooth < 6; tooth++)
    pen.at(origin, degrees + 60 * tooth, () => pen.box(gold, 3, -1.8, 5, 3.6));
  pen.ball(origin, gold[1], 4.6);
  pen.ball([0, -0.5], gold[2], 3.6);
  pen.ball([0, 0.3], gold[0], 3.1);
  pen.erase(() => pen.ball(origin, 0, 2));
});

/** Only the rim of a cog, so that it differs from a new one in shape as well as in colour. */
const foundCog = cachedSprite((pen, degrees: number) => {
  pen.ball(origin, steel[1], 5.6);
  for (let tooth = 0; tooth < 6; tooth++)
    pen.at(origin, degrees + 60 * tooth, () => pen.box(steel[1], 3, -1.8, 5, 3.6));
  pen.erase(() => pen.ball(origin, 0, 4.2));
});

const keySprite = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => {
    pen.box(gold, -3, -2, 17, 4);
    pen.poly(gold, 6, 1, 14, 1, 14, 8, 11, 8, 11, 5, 9, 5, 9, 8, 6, 8);
    pen.box(gold, -1, -4, 2.5, 8);
    pen.ball([-7.5, 0], gold, 6.6, 7.2);
    pen.erase(() => pen.ball([-7.5, 0], 0, 3, 3.4));
  }),
);

const rays = cachedLight((pen, degrees: number) => {
  for (let ray = 0; ray < 8; ray++)
    pen.at(origin, degrees + 45 * ray, () => pen.poly(gold[1], 12, 0, 22, -2.6, 22, 2.6));
});

const glint = cachedLight((pen, size: number) => {
  pen.line([-size, 0], [size, 0], white);
  pen.line([0, -size], [0, size], white);
});

const emblems: Readonly<Record<Gift, string>> = {
  fire: '........ ....###. ##.##### ...##### ######## ...##### ##..###. ........',
  block: '######## ######## ###..### ###..### ######## .######. ..####.. ...##...',
  slide: '........ ##..##.. .##..##. ..##..## .##..##. ##..##.. ........ ########',
  dive: '...##... ...##... ...##... .######. ..####.. ...##... ........ ###..###',
  charge: '....###. ...###.. ..###... .######. ...###.. ..###... ..##.... .#......',
  call: '.##..... .##..#.. .....##. ######## .....##. .##..#.. .##..... ........',
  echo: '.######. .######. ........ .######. .######. ........ .######. .######.',
};

const pickupSprite = cachedSprite((pen, grant: Gift, degrees: number) => {
  const tones = grant === 'echo' ? echoTones : gold;
  pen.star(origin, brass, 4, 13, 7, degrees);
  pen.newPart();
  pen.ball(origin, tones, 8);
  pen.ball(origin, cavity, 6.3);
  pen.stamp(origin, { '#': tones[2] }, emblems[grant]);
});

/** Draws the shine round something to be picked up, and returns where it hovers. */
function hover(painter: Painter, [x, y]: Vec, clock: number, colour: number): Vec {
  const height = y + Math.round(1.6 * wave(clock / 110 + x / 97));
  painter.glow(x, height, 26, colour, 0.4);
  return [x, height];
}

function drawGlint(painter: Painter, [x, y]: Vec, clock: number): void {
  const moment = (clock + x) / 4;
  if (moment % 24 >= 5) return;
  const [across, down] = polar(Math.floor(moment / 24) * 137, 6);
  painter.sprite(glint(cycle([1, 2, 4, 2, 1], moment % 24)), x + across, y + down);
}

function drawCog(painter: Painter, middle: Vec, clock: number): void {
  const place = hover(painter, middle, clock, gold[1]);
  painter.sprite(cogSprite((Math.floor(clock / 7) % 4) * 15), ...place);
  drawGlint(painter, place, clock);
}

function drawFoundCog(painter: Painter, middle: Vec, clock: number): void {
  painter.sprite(foundCog((Math.floor(clock / 14) % 4) * 15), ...middle, { alpha: 0.7 });
}

function drawKey(painter: Painter, middle: Vec, clock: number): void {
  const place = hover(painter, middle, clock, gold[1]);
  painter.sprite(rays((Math.floor(clock / 6) % 9) * 5), ...place, { alpha: 0.45, additive: true });
  painter.sprite(keySprite(roundTo(9 * wave(clock / 130), 3)), ...place);
  drawGlint(painter, place, clock);
}

function drawPickup(painter: Painter, middle: Vec, grant: Gift, clock: number): void {
  const place = hover(painter, middle, clock, grant === 'echo' ? echoTones[1] : gold[2]);
  painter.sprite(pickupSprite(grant, (Math.floor(clock / 6) % 12) * 7.5), ...place);
  drawGlint(painter, place, clock);
}

export const cog: PropPainter<Cog> = {
  inFront: ({ id, x, middleY }, { painter, world, foundCogs }) =>
    (foundCogs.includes(id) ? drawFoundCog : drawCog)(painter, [x, middleY], world.clock),
};

export const key: PropPainter<Key> = {
  inFront: ({ x, middleY }, { painter, world }) => drawKey(painter, [x, middleY], world.clock),
};

export const pickup: PropPainter<Pickup> = {
  inFront: ({ x, middleY, spec }, { painter, world }) =>
    drawPickup(painter, [x, middleY], spec.grants, world.clock),
};
