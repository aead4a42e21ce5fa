/** Simulates colour blindness, by the matrices of Machado, Oliveira and Fernandes (2009) at full severity. */
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { drawBadge, symbolCount } from '#view/cast/props/badge';
import { Stage } from '#view/stage';
import { HeadlessView } from './headless-view';
import { room, thing } from './scene';

// biome-ignore format: each is a matrix, row by row.
export const visions = {
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const toXyz = [0.4339, 0.3762, 0.1898, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const through = (matrix, [r, g, b]) =>
  [0, 3, 6].map((at) => Math.min(1, Math.max(0, matrix[at] * r + matrix[at + 1] * g + matrix[at + 2] * b)));

/** An sRGB colour as it is seen, in linear light. */
export const seen = (vision, colour) =>
  through(
    visions[vision],
    colour.map((level) => (level / 255) ** 2.2),
  );

/** The same in CIELAB, where a distance of 2 can just be noticed. */
export function seenInLab(vision, colour) {
  const [x, y, z] = through(toXyz, seen(vision, colour)).map((share) =>
    share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

export const patch = { left: 0, top: 0, width: 64, height: 64 };
const corner = [24 * 16, 16 * 16 + 8];
const area = [24.5, 17, 3, 3];

const props = {
  nothing: [],
  laser: [thing('laser', [25.75, 17, 0.5, 3])],
  saw: [thing('saw', [25, 17.5, 2, 2])],
  crusher: [thing('crusher', [25, 17, 2, 2], { travel: { x: 0, y: 16 } })],
  surge: [thing('surge', [24.5, 18, 3, 2])],
  'crumbling ledge': [thing('crumble', [25, 18, 2, 0.5])],
  platform: [thing('platform', [25, 18, 2, 0.5])],
  'null field': [thing('nullfield', area)],
  jammer: [thing('jammer', area)],
  relay: [thing('relay', area)],
  scope: [thing('scope', area)],
  current: [thing('current', area, { flow: { x: 0, y: -100 } })],
};

function coloursIn({ data, width }) {
  return Array.from({ length: patch.width * patch.height }, (_, index) => {
    const at = (Math.floor(index / patch.width) * width + (index % patch.width)) * 4;
    return [data[at], data[at + 1], data[at + 2]];
  });
}

const worldOf = (zone, areas) => new World({ ...room({ spawn: [12, 19], ...areas }), zone });

/** The colours of one patch of a zone, with each hazard and field in it in turn. */
export function hazardsAndFieldsIn(zone) {
  const view = new HeadlessView(worldOf(zone, {}));
  const { scenery } = view.stage;
  const shoot = (world, baked) => {
    Object.assign(view, { world, stage: new Stage(world, baked) });
    for (let tick = 0; tick < 10; tick++) view.step([command()]);
    return coloursIn(view.frameAt(...corner, patch));
  };
  return [
    ...Object.entries(props).map(([name, things]) => [name, shoot(worldOf(zone, { things }), scenery)]),
    ['spikes', shoot(worldOf(zone, { spikes: [[25, 19, 2]] }))],
  ];
}

/** The same for each badge, off and on. */
export function badges() {
  const view = new HeadlessView(worldOf('foundry', {}));
  return [false, true].flatMap((powered) =>
    Array.from({ length: symbolCount }, (_, number) => {
      view.stage.paint = (painter) => drawBadge(painter, { number, powered, timeLeft: 0 }, [32, 32]);
      return [`badge ${number} ${powered ? 'on' : 'off'}`, coloursIn(view.frameAt(0, 0, patch))];
    }),
  );
}
