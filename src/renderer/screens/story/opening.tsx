import type { JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import { campaignOrder } from '#shared/campaign';
import { Button, Menu } from '#ui';
import { Prompt } from '../prompts/prompt';
import { Story } from './story';

const lines = [
  'They built the tower downward. Each floor set its work aside, and called on the floor below.',
  'One day the deepest floor called on itself. It has never answered.',
  'Everything above is still waiting. So one small machine goes down to ask.',
];

export function Opening({ app }: ScreenProps): JSX.Element {
  const begin = (): void => {
    app.profile.advance((progress) => ({ ...progress, openingSeen: true }));
    app.screens.send('travel', { id: campaignOrder[0] as string });
  };
  return (
    <Menu name="opening" onBack={begin}>
      <Story time="night" lines={lines} onEnd={begin} />
      <Button class="skip" label="Skip" onPress={begin}>
        <Prompt input={app.input} action="confirm" /> Skip
      </Button>
    </Menu>
  );
}
