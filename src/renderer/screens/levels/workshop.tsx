import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '#app/app';
import { progressIn } from '#shared/progress';
import { Button, Heading, Note, Scroll } from '#ui';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';

interface EntryProps extends ScreenProps {
  readonly id: string;
  readonly name: string;
}

function Entry({ app, id, name }: EntryProps): JSX.Element {
  const { bestTicks } = progressIn(app.profile.progress, id);
  return (
    <Button class="field" label={name} onPress={() => app.screens.send('travel', { id })}>
      <span class="label">{name}</span>
      {bestTicks !== null && <span>{formatTime(bestTicks)}</span>}
    </Button>
  );
}

function Training({ app }: ScreenProps): JSX.Element {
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
export function Workshop({ app }: ScreenProps): JSX.Element {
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
      {levels?.map(({ id, name }) => (
        <Entry key={id} app={app} id={id} name={name} />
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
        Make a level in the Tiled map editor, and drop its .tmx or .tmj file on this window to play it.
        {hasFolder && ' Maps in the levels folder are listed here, and reload as you save them.'}
      </Note>
    </Scroll>
  );
}
