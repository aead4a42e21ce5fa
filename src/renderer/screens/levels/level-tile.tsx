import type { JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import { checkpointIn, cogsOf, isOpen } from '#app/records';
import { campaignOrder } from '#shared/campaign';
import { progressIn } from '#shared/progress';
import { Button, Icon } from '#ui';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { Cogs } from '../tally';
import { useLoaded } from '../use-loaded';
import { formatTime, placeOf } from '../wording';

const mapWidth = 106;
const mapHeight = 48;

interface TileProps extends ScreenProps {
  readonly id: string;
  readonly first: boolean;
}

export function LevelTile({ app, id, first }: TileProps): JSX.Element {
  const { library, profile, screens } = app;
  const { progress, settings } = profile;
  const open = settings.assists.levelSkip || isOpen(progress, campaignOrder, id);
  const loaded = useLoaded(async () => (open ? library.load(id) : undefined), open);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  const { cogs, bestTicks, finished, skipped } = progressIn(progress, id);
  // A finished level is chosen for its time or its cogs, so it begins at the start.
  const resume = finished ? undefined : checkpointIn(progress, id);
  const standing = finished ? <Icon name="tick" /> : skipped && 'Skipped';
  return (
    <Button
      class="tile"
      first={first}
      label={placeOf(id)}
      disabled={!open}
      hint={
        open
          ? [placeOf(id), level?.name].filter(Boolean).join(': ') + (resume ? ', from your checkpoint' : '')
          : 'Finish the level before it, or turn on Level skip among the assists in Settings.'
      }
      onPress={() => screens.send('travel', { id, resume })}
    >
      <span class="window">
        {level && <Picture class="map" paint={() => paintLevelMap(level, mapWidth, mapHeight)} />}
        {!open && <Icon name="lock" scale={2} />}
        {level && <span class="name">{level.name}</span>}
      </span>
      <span class="record">
        <Cogs found={level ? cogsOf(level).map((cog) => cogs.includes(cog)) : []} />
        {bestTicks === null ? standing : formatTime(bestTicks)}
      </span>
    </Button>
  );
}
