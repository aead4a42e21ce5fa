import type { JSX } from 'preact';
import { type GhostChoice, ghostChoices } from '#saves/settings';
import { Choice } from '#ui';
import { type Message, msg, msgIn, t } from '#words';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

const wording: Readonly<Record<GhostChoice, { name: Message; hint: Message }>> = {
  none: { name: msgIn('ghost', 'None'), hint: msg('Play with no ghost to race.') },
  best: { name: msg('Your best'), hint: msg('Race your best time in a level that you have finished.') },
  route: {
    name: msg("The game's route"),
    hint: msg('Race the run that sets the medals, in a level that you have finished.'),
  },
  friend: {
    name: msg("A friend's replay"),
    hint: msg('Race a replay that you have given the level, under Ghost in its pause menu.'),
  },
};

export function GhostField({ profile }: SettingsProps): JSX.Element {
  return (
    <Choice
      label={t('Ghost')}
      hint={t(wording[profile.settings.hud.ghost].hint)}
      options={ghostChoices.map((choice) => [choice, t(wording[choice].name)])}
      {...bind(profile, 'hud', 'ghost')}
    />
  );
}
