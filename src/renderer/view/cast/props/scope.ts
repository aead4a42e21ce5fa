import type { Scope } from '#game/props/scope';
import { echoTones } from '../../art/palette';
import type { Area, SceneryPainter } from '../../painter';
import type { DrawContext } from '../draw-context';
import { cavity, outlineColour, type Tones } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { origin, polar, roundTo } from '../rig/geometry';
import { eachEmblemPlace, eachPanel } from './area';
import type { PropPainter } from './prop-painter';

/** How long the restoring of a scope takes to show. */
export const rewindTicks = 26;

const amber: Tones = [0xb06a2a, 0xffc98a, 0xfff6e4];

function tonesOf(banked: boolean): Tones {
  return banked ? echoTones : amber;
}

/** With no `degrees` for its hand, it shows a pause sign. */
const stopwatch = cachedSprite((pen, banked: boolean, degrees: number | undefined) => {
  const tones = tonesOf(banked);
  pen.box(tones, -3, -17, 6, 5);
  pen.ball(origin, tones, 13);
  pen.ball(origin, cavity, 10.4);
  if (degrees === undefined) {
    for (const left of [-5, 1]) pen.box(tones[2], left, -6, 4, 12);
    return;
  }
  for (const hour of [0, 90, 180, 270]) pen.at(origin, hour, () => pen.box(tones[0], 7, -1, 3, 2));
  pen.rod(origin, polar(-150, 5), tones[1], 1.2);
  pen.rod(origin, polar(degrees - 90, 8), tones[2], 1.1);
});

/** How far in from the scope's side the upright of a brace stands, and how far each curl runs along it. */
const braceInset = 7;
const curlLength = 10;

/** A quarter turn of a left brace. It leaves the upright at the origin, going up, and ends in a point. */
const curl = cachedSprite((pen, banked: boolean, reach: number) => {
  const [, middle] = tonesOf(banked);
  for (let degrees = 0; degrees <= 90; degrees += 6) {
    const [cos, sin] = polar(degrees, 1);
    pen.ball([reach * (1 - cos), (1 - curlLength) * sin], middle, 2.1 - degrees / 90);
  }
});

/** The braces of a block of code. They stand over the terrain, so that a scope that fills a room shows them. */
function drawBraces(
  painter: SceneryPainter,
  { left, top, width, height }: Area,
  banked: boolean,
  squeeze: number,
): void {
  const half = Math.round(height / 2);
  const upright = Math.max(0, half - 2 * curlLength);
  for (const scaleX of [1, -1]) {
    const x = (scaleX > 0 ? left : left + width) + scaleX * (braceInset + squeeze);
    for (const scaleY of [1, -1]) {
      const inner = top + half - scaleY * curlLength;
      const outer = inner - scaleY * upright;
      painter.sprite(curl(banked, 11), x, outer, { scaleX, scaleY });
      painter.sprite(curl(banked, -braceInset), x, inner, { scaleX, scaleY: -scaleY });
      painter.rectangle(x - 3, Math.min(inner, outer), 6, upright, outlineColour);
      painter.rectangle(x - 2, Math.min(inner, outer) - 1, 4, upright + 2, tonesOf(banked)[1]);
    }
  }
}

/** Graph paper, in lines alone, which fill few pixels. */
function drawGrid(painter: SceneryPainter, area: Area, banked: boolean): void {
  const [, colour] = tonesOf(banked);
  const { left, top, width, height } = area;
  const alpha = banked ? 0.22 : 0.13;
  eachPanel({ ...area, top: painter.visible.top, height: 0 }, [16, 16], painter.visible, (strip, column) => {
    if (column > 0) painter.rectangle(strip.left, top, 1, height, colour, alpha);
  });
  eachPanel({ ...area, left: painter.visible.left, width: 0 }, [16, 16], painter.visible, (strip, _, row) => {
    if (row > 0) painter.rectangle(left, strip.top, width, 1, colour, alpha);
  });
  for (const y of [top, top + height - 1]) painter.rectangle(left, y, width, 1, colour, 0.6);
  for (const x of [left, left + width - 1]) painter.rectangle(x, top, 1, height, colour, 0.3);
}

const rewindSign = cachedLight((pen) => {
  for (const x of [0, 8]) pen.poly(echoTones[2], x, 0, x + 8, -5, x + 8, 5);
});

/** A line that crosses the scope: rightward as it is banked, and back again as it is restored. */
function drawSweep(
  { left, top, width, height }: Area,
  progress: number,
  way: 1 | -1,
  { painter, flash }: DrawContext,
): void {
  const travelled = width * (1 - (1 - progress) ** 2);
  const x = Math.round(way > 0 ? left + travelled : left + width - travelled);
  const fade = Math.min(1, (1 - progress) * 4);
  for (const length of [8, 20, 40].map((most) => Math.min(most, Math.round(travelled))))
    painter.rectangle(way > 0 ? x - length : x, top, length, height, echoTones[1], 0.12 * fade * flash);
  painter.rectangle(x - 1, top, 2, height, echoTones[2], fade * (0.4 + 0.6 * flash));
  if (way > 0 || travelled < 20) return;
  eachPanel({ left: x + 4, top, width: 0, height }, [1, 32], painter.visible, (piece) =>
    painter.sprite(rewindSign(), piece.left, piece.top + piece.height / 2, { alpha: fade }),
  );
}

const bankTicks = 16;

interface Phases {
  /** How far it is through being banked and through being restored, each from 0 to 1. */
  readonly banking: number;
  readonly restoring: number;
  readonly banked: boolean;
}

function phasesOf({ id }: Scope, { history, world }: DrawContext): Phases {
  const banking = Math.min(1, history.since('scopeBank', id) / bankTicks);
  const restoring = Math.min(1, history.since('scopeRestore', id) / rewindTicks);
  const isHeld = world.heroes.some(({ echoes }) => echoes.some(({ bank }) => bank?.scopes.includes(id)));
  return { banking, restoring, banked: isHeld || restoring < 1 };
}

/** The stopwatch runs until an echo banks the scope, and spins back as the scope is restored. */
function handOf({ restoring, banked }: Phases, clock: number): number | undefined {
  if (restoring < 1) return roundTo(720 * (1 - restoring) ** 2, 30) % 360;
  return banked ? undefined : (30 * Math.floor(clock / 20)) % 360;
}

export const scope: PropPainter<Scope> = {
  behind(prop, context) {
    const { painter, world } = context;
    const phases = phasesOf(prop, context);
    const { banking, restoring, banked } = phases;
    drawGrid(painter, prop.spec, banked);
    const emblem = stopwatch(banked, handOf(phases, world.clock));
    eachEmblemPlace(prop.spec, context, (place) => painter.sprite(emblem, ...place, { alpha: 0.8 }));
    if (banking < 1) drawSweep(prop.spec, banking, 1, context);
    if (restoring < 1) drawSweep(prop.spec, restoring, -1, context);
  },
  inFront(prop, context) {
    const { banking, restoring, banked } = phasesOf(prop, context);
    drawBraces(context.painter, prop.spec, banked, Math.round(6 * (1 - Math.min(banking, restoring)) ** 3));
  },
};
