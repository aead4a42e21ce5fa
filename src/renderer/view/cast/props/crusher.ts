import type { Crusher } from '#game/props/crusher';
import type { Area, SceneryPainter } from '../../painter';
import { areaOf } from '../draw-context';
import { drawLens, type Mood } from '../enemies/parts';
import { cavity, ember, gold, iron, outlineColour, porcelain, silver } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin, type Vec } from '../rig/geometry';
import { eachPanel, middleOf } from './area';
import type { PropPainter } from './prop-painter';

const casing = cachedSprite((pen, width: number, height: number) => {
  pen.box([iron[1], silver[0], silver[1]], 0.6, 0.6, width - 1, height - 1);
  pen.box([silver[1], iron[1], iron[0]], 4, 4, width - 7, height - 7);
  for (const x of [2, width - 2]) for (const y of [2, height - 3]) pen.dot([x, y], silver[2]);
});

/** The origin is the middle of its toothed edge, which points along `degrees`. */
const jaw = cachedSprite((pen, degrees: number, breadth: number) =>
  pen.at(origin, degrees, () => {
    pen.box(gold[1], -9, -breadth / 2, 4, breadth);
    pen.clipped(() => {
      for (let y = -breadth / 2 - 4; y < breadth; y += 8)
        pen.poly(cavity, -9, y, -5, y + 4, -5, y + 8, -9, y + 4);
    });
    pen.box(cavity, -5, -breadth / 2, 3, breadth);
    for (const top of [-breadth / 2, 0]) {
      pen.poly(
        porcelain,
        -5,
        top + 0.5,
        -2,
        top + 0.5,
        1,
        top + breadth / 4,
        -2,
        top + breadth / 2 - 0.5,
        -5,
        top + breadth / 2 - 0.5,
      );
    }
  }),
);

const eye = cachedSprite((pen, mood: Mood) => {
  pen.ball(origin, porcelain, 6);
  drawLens(pen, origin, mood === 'angry' ? 3.6 : 2.6, mood);
  if (mood === 'dazed') pen.clipped(() => pen.box(porcelain, -6, -5, 12, 5));
});

function isHorizontal([x, y]: Vec): boolean {
  return Math.abs(x) > Math.abs(y);
}

/** A block with teeth on the side it slams toward, and an eye that opens before it does. */
function drawCrusher(painter: SceneryPainter, area: Area, travel: Vec, mood: Mood): void {
  eachPanel(area, [32, 32], painter.visible, ({ left, top, width, height }) =>
    painter.sprite(casing(width, height), left, top),
  );
  const horizontal = isHorizontal(travel);
  const onward = travel[horizontal ? 0 : 1] >= 0;
  const edge = horizontal
    ? { ...area, left: area.left + (onward ? area.width : 0), width: 0 }
    : { ...area, top: area.top + (onward ? area.height : 0), height: 0 };
  const degrees = (horizontal ? 0 : 90) + (onward ? 0 : 180);
  eachPanel(edge, [16, 16], painter.visible, (piece) =>
    painter.sprite(jaw(degrees, piece.width + piece.height), ...middleOf(piece)),
  );
  const [x, y] = middleOf(area);
  const back = onward ? -4 : 4;
  painter.sprite(eye(mood), x + (horizontal ? back : 0), y + (horizontal ? 0 : back));
  if (mood === 'angry') painter.glow(x, y, 30, ember[1], 0.45);
}

/** The rod that drives a crusher, from its place at rest to where it is now. */
function drawPiston(painter: SceneryPainter, rest: Area, now: Area, travel: Vec): void {
  const [restX, restY] = middleOf(rest);
  const [x, y] = middleOf(now);
  const horizontal = isHorizontal(travel);
  const from = horizontal
    ? restX - (Math.sign(travel[0]) * rest.width) / 2
    : restY - (Math.sign(travel[1]) * rest.height) / 2;
  const to = horizontal ? x : y;
  for (const [offset, breadth, colour] of [
    [-5, 10, outlineColour],
    [-4, 8, iron[1]],
    [-3, 4, silver[0]],
    [-2, 1, silver[1]],
  ] as const) {
    if (horizontal) painter.rectangle(Math.min(from, to), y + offset, Math.abs(to - from), breadth, colour);
    else painter.rectangle(x + offset, Math.min(from, to), breadth, Math.abs(to - from), colour);
  }
}

export const crusher: PropPainter<Crusher> = {
  inFront(prop, context) {
    const { x, y } = prop.spec.travel;
    const area = areaOf(prop, context);
    const slamming = (prop.x - prop.lastX) * x + (prop.y - prop.lastY) * y > 0;
    const shudder = prop.windingUp ? (context.world.clock >> 1) % 2 : 0;
    const mood = prop.windingUp || slamming ? 'angry' : prop.extension > 0 ? 'dazed' : 'calm';
    drawCrusher(context.painter, { ...area, left: area.left + shudder }, [x, y], mood);
  },
  behind: (prop, context) =>
    drawPiston(context.painter, prop.spec, areaOf(prop, context), [prop.spec.travel.x, prop.spec.travel.y]),
};
