import { Camera } from '#game/world/camera';
import { arenaCentreOf, cameraTargetsOf } from '#game/world/framing';
import { World } from '#game/world/world';
import { cellAt } from '#level/geometry';
import { Cell } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';

/** Light from the open air reaches about this many tiles into rock. */
const litTiles = 3;
const offsets = [-3, -2, -1, 0, 1, 2, 3];
const gapOver = (offset) => Math.max(0, Math.abs(offset) - 0.5);
const withinReach = offsets
  .flatMap((down) => offsets.map((across) => [across, down]))
  .filter(([across, down]) => Math.hypot(gapOver(across), gapOver(down)) < litTiles);

/** The largest share of the picture that unlit rock fills along a route, and the hero's tile then. */
export function mostUnlitRock({ level, commands }) {
  const known = new Map();
  const isOpen = (column, row) => row < level.rows && !(cellAt(level, column, row) & Cell.solid);
  const isUnlit = (column, row) => {
    const key = row * 2048 + column;
    if (!known.has(key))
      known.set(key, !withinReach.some(([across, down]) => isOpen(column + across, row + down)));
    return known.get(key);
  };
  const world = new World(level);
  const camera = new Camera(level);
  camera.cutTo(cameraTargetsOf(world));
  let worst = { share: 0 };
  for (const [tick, command] of commands.entries()) {
    world.step([command]);
    camera.follow(cameraTargetsOf(world), arenaCentreOf(world));
    if (tick % 10 !== 0) continue;
    const { left, top } = camera.position;
    let [unlit, all] = [0, 0];
    for (let y = tileSize / 4; y < pictureHeight; y += tileSize / 2)
      for (let x = tileSize / 2; x < pictureWidth; x += tileSize, all++)
        unlit += Number(isUnlit(Math.floor((left + x) / tileSize), Math.floor((top + y) / tileSize)));
    const [column, row] = [world.heroes[0].x, world.heroes[0].y].map((pixels) =>
      Math.floor(pixels / tileSize),
    );
    if (unlit / all > worst.share) worst = { share: unlit / all, column, row };
  }
  return worst;
}
