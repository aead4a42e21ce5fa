import type { Saw } from '#game/props/saw';
import { areaOf } from '../draw-context';
import { bone, cavity, ember, lacquer, silver } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin, polar, times } from '../rig/geometry';
import { middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';
import { drawTrack } from './track';

const frames = 4;

const blade = cachedSprite((pen, radius: number, frame: number) => {
  const teeth = 3 * Math.round(2 + radius / 8);
  const pitch = 360 / teeth;
  const turned = (pitch * frame) / frames;
  const depth = 2 + radius / 6;
  const rim = times(teeth, (tooth) => [
    polar(turned + pitch * tooth, radius - depth),
    polar(turned + pitch * (tooth + 0.9), radius + 1),
  ]);
  pen.shape(bone, rim.flat());
  pen.ball(origin, silver, radius - depth - 1);
  pen.ball(origin, lacquer, radius * 0.48);
  for (let bolt = 0; bolt < 3 && radius > 10; bolt++)
    pen.ball(polar((120 * frame) / frames + 120 * bolt, radius * 0.32), cavity, radius / 14);
  pen.ball(origin, ember, 1 + radius / 10);
});

export const saw: PropPainter<Saw> = {
  inFront(prop, context) {
    const { painter, world, wiring } = context;
    const middle = middleOf(areaOf(prop, context));
    painter.sprite(blade(Math.round(prop.width / 2), (world.clock >> 1) % frames), ...middle);
    const wire = wiring.wire(prop.spec.channel);
    if (wire) drawBadge(painter, wire, middle);
  },
  behind: ({ spec }, { painter }) => drawTrack(painter, spec, middleOf(spec)),
};
