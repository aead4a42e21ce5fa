import { showNoGraphics } from '#screens/no-graphics.tsx';
import { View } from '#view/view';
import { App } from './app/app';
import { createHost } from './app/host/create-host';
import { Languages } from './app/languages';
import { Page } from './app/page';

const languages = new Languages();
const host = await createHost(languages);
const startup = await host.start();
await languages.use(startup.settings.comfort.language, startup.systemLanguages);
const page = new Page(startup.settings);

function openView(): View | undefined {
  try {
    return new View(page.canvas);
  } catch (error) {
    void host.log('error', `Could not start WebGL 2: ${error}`);
    return undefined;
  }
}

const view = openView();
if (view) new App(host, startup, page, view, languages).start();
else showNoGraphics(page.screens, startup.platform);
