import { dirname, join } from 'pathe';
import type { RouteKind } from '#solver/waypoints/stages';
import { resourcesFolder } from './level-files';

/** Where a level's route is kept: with the game's own routes, or beside a player's map. */
export function routePath(map: { path: string; builtIn: boolean }, id: string, kind: RouteKind): string {
  if (map.builtIn)
    return join(resourcesFolder, kind === 'proof' ? 'routes/proofs' : 'routes', `${id}.replay`);
  return join(dirname(map.path), kind === 'proof' ? `${id}.proof.replay` : `${id}.replay`);
}
