import { expect, it } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();

it("speaks the system's language from its first notice, and then the one that is chosen", async () => {
  desktop.write('data/progress.json', '{');
  const { host } = await desktop.open({ languages: ['es-MX'] });
  const { notices, settings, systemLanguages } = await host.start();
  const problem = async () => (await host.readCustomLevel('custom:gone.tmx')).problems[0];
  expect(systemLanguages).toEqual(['es-MX']);
  expect(notices[0].text).toContain('No había copia buena.');
  expect(await problem()).toContain('No se encontró gone.tmx.');
  await host.saveSettings({ ...settings, comfort: { ...settings.comfort, language: 'en' } });
  expect(await problem()).toContain('gone.tmx was not found.');
});
