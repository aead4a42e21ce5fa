import type { JSX } from 'preact';
import type { Profile } from '#host/profile';
import { campaignOrder } from '#level/campaign';
import type { MenuProps } from '../menu-props';
import { Story } from './story';

const lines = [
  'They built the tower downward. Each floor set its work aside, and called on the floor below.',
  'One day the deepest floor called on itself. It has never answered.',
  'Everything above is still waiting. So one small machine goes down to ask.',
];

interface OpeningProps extends MenuProps {
  readonly profile: Pick<Profile, 'record'>;
}

export function Opening({ screens, input, profile }: OpeningProps): JSX.Element {
  const begin = (): void => {
    profile.record({ type: 'opening-seen' });
    screens.send('travel', { id: campaignOrder[0] as string });
  };
  return <Story name="opening" input={input} time="night" lines={lines} onEnd={begin} />;
}
