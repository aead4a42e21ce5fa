import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CustomLevel, Host, LoadedLevel, Startup } from '#shared/host';
import { type Progress, progressIn } from '#shared/progress';
import './workshop.css';
import { Button, Heading, Note, Scroll } from '#ui';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';

interface WorkshopProps {
  readonly app: {
    readonly host: Pick<Host, 'on' | 'listCustomLevels' | 'openLevelsFolder'>;
    readonly startup: Pick<Startup, 'platform'>;
    readonly library: { load(id: string): Promise<LoadedLevel> };
    readonly profile: { readonly progress: Progress };
    readonly screens: { send(event: 'travel', request: { id: string }): unknown };
  };
}

/** One of the player's levels, by the name that its map gives it. Its file tells namesakes apart. */
function Entry({ app, file }: WorkshopProps & { readonly file: CustomLevel }): JSX.Element {
  const { id } = file;
  const loaded = useLoaded(() => app.library.load(id), file);
  const name = loaded && 'level' in loaded ? loaded.level.name : file.name;
  const { bestTicks } = progressIn(app.profile.progress, id);
  return (
    <Button class="field custom-level" label={name} onPress={() => app.screens.send('travel', { id })}>
      <span class="label">{name}</span>
      <span class="file">{loaded && ('level' in loaded ? file.name : 'Has problems')}</span>
      {bestTicks !== null && <span>{formatTime(bestTicks)}</span>}
    </Button>
  );
}

function Training({ app }: WorkshopProps): JSX.Element {
  const loaded = useLoaded(() => app.library.load('training'), app);
  return (
    <Button
      class="tile training"
      hint="Every move, and one of every prop and enemy."
      onPress={() => app.screens.send('travel', { id: 'training' })}
    >
      <span class="window">
        {loaded && 'level' in loaded && (
          <Picture class="map" paint={() => paintLevelMap(loaded.level, 558, 72)} />
        )}
        <span class="name">Training</span>
      </span>
    </Button>
  );
}

/** The training ground, and the levels that the player has made or been given. */
export function Workshop({ app }: WorkshopProps): JSX.Element {
  const { host, startup } = app;
  const [change, setChange] = useState<unknown>();
  useEffect(() => host.on('levels-changed', setChange), []);
  const levels = useLoaded(() => host.listCustomLevels(), change);
  const hasFolder = startup.platform === 'desktop';
  return (
    <Scroll>
      <Heading>Practice</Heading>
      <Training app={app} />
      <Heading>Your levels</Heading>
      {levels?.map((file) => (
        <Entry key={file.id} app={app} file={file} />
      ))}
      {hasFolder && (
        <Button
          class="field"
          hint="It holds a starter map to copy."
          onPress={() => void host.openLevelsFolder()}
        >
          Open the levels folder
        </Button>
      )}
      <Note>
        Make a level in the Tiled map editor, and drop its file on this window to play it.
        {hasFolder && ' Maps in the levels folder are listed here, and reload as you save them.'}
      </Note>
    </Scroll>
  );
}
