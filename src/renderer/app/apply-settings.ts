/** Hands each of the player's settings to the part that it is for. */
import type { Sound } from '#audio/sound';
import type { Startup } from '#host/host';
import type { InputSettings } from '#input/input';
import type { Settings } from '#saves/settings';
import { isMotionReduced } from '#screens/settings/motion';
import type { View } from '#view/view';
import type { Demo } from './demo';
import type { Languages } from './languages';
import type { Page } from './page';

interface SettingTargets {
  readonly page: Pick<Page, 'apply'>;
  readonly languages: Pick<Languages, 'use'>;
  readonly startup: Pick<Startup, 'systemLanguages'>;
  readonly sound: Pick<Sound, 'setVolumes' | 'setMono'>;
  readonly view: Pick<View, 'options'>;
  readonly demo: Pick<Demo, 'isStill'>;
}

export function applySettings(settings: Settings, targets: SettingTargets): void {
  const { page, languages, startup, sound, view, demo } = targets;
  const { shake, flash, highContrast, language } = settings.comfort;
  const isReduced = isMotionReduced(settings);
  page.apply(settings);
  void languages.use(language, startup.systemLanguages);
  sound.setVolumes(settings.audio);
  sound.setMono(settings.audio.mono);
  view.options = {
    shake: isReduced ? 0 : shake,
    flash: isReduced ? 0 : flash,
    isHighContrast: highContrast,
    isSceneryStill: isReduced,
    quality: settings.video.effects,
  };
  demo.isStill = isReduced;
}

export function inputSettingsOf(
  { controls, assists, comfort }: Settings,
  retriesAtOnce?: boolean,
): InputSettings {
  const toggles = { run: assists.toggleRun, block: assists.toggleBlock, charge: assists.toggleCharge };
  return { controls, toggles, rumble: comfort.rumble, retriesAtOnce };
}
