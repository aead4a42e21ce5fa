// Checks that imports lead only downward, so that no two folders depend on each other.
import { cruise, format, type ICruiseResult, type IRegularForbiddenRuleType } from 'dependency-cruiser';

/** The folders of each part, lowest first. A folder imports only those before it. */
const shared = ['state', 'words', 'level', 'editing', 'controls', 'game', 'solver', 'saves', 'host'];
const renderer = ['ui', 'audio', 'input', 'view', 'screens', 'inspector', 'editor', 'app'];
/** Here a lower folder may also name the type of a higher one, such as `World`. */
const game = ['physics', 'combat', 'props', 'hero', 'enemies', 'echoes', 'world', 'replay', 'timeline'];

function rule(name: string, from: string, to: IRegularForbiddenRuleType['to']): IRegularForbiddenRuleType {
  return { name, severity: 'error', from: { path: from }, to };
}

/** `loose` matches the files outside any folder, which the folders may all import. */
function downward(root: string, folders: readonly string[], except: IRegularForbiddenRuleType['to'] = {}) {
  const loose = `^${root}/[^/]+$`;
  const within = (some: readonly string[]): string => `^${root}/(${some.join('|')})/`;
  return [
    ...folders.map((folder, index) =>
      rule(`${folder} imports only the folders below it`, within([folder]), {
        path: `^${root}/`,
        pathNot: [loose, within(folders.slice(0, index + 1))],
        ...except,
      }),
    ),
    rule(
      `each folder of ${root} has a place in scripts/layers.ts`,
      `^${root}/(?!(${folders.join('|')})/)[^/]+/`,
      {},
    ),
  ];
}

const typesAllowed: IRegularForbiddenRuleType['to'] = { dependencyTypesNot: ['type-only'] };

const forbidden = [
  ...downward('src/shared', shared),
  ...downward('src/renderer', renderer),
  ...downward('src/shared/game', game, typesAllowed),
  rule('the helpers of shared import no folder but words', '^src/shared/[^/]+$', {
    path: '^src/shared/.+/',
    pathNot: '^src/shared/words/',
  }),
  rule("the rules' helpers import no folder", '^src/shared/game/[^/]+$', {
    path: '^src/shared/game/.+/',
    ...typesAllowed,
  }),
  rule('only the entry point imports the app', '^src/renderer/(?!app/|main\\.ts$)', {
    path: '^src/renderer/(app/|main\\.ts$)',
  }),
  rule('the state engine imports nothing', '^src/shared/state/', { pathNot: '^src/shared/state/' }),
  rule('the widget kit knows nothing of the game', '^src/renderer/ui/', {
    path: '^src/',
    pathNot: '^src/(renderer/ui|shared/words)/',
  }),
  rule('shared code imports nothing above it', '^src/shared/', { path: '^src/', pathNot: '^src/shared/' }),
  rule('shared code draws nothing', '^src/shared/', { path: 'node_modules/(@types/)?(three|preact)/' }),
  rule('no Node in shared code or the page', '^src/(shared|renderer)/', { dependencyTypes: ['core'] }),
  rule('only main uses Electron', '^src/(?!main/)', { path: 'node_modules/electron' }),
  rule('the page reaches outside only through its host', '^src/renderer/', { path: '^src/(main|cli)/' }),
  rule('main knows only shared code', '^src/main/', { path: '^src/(renderer|cli)/' }),
  rule('the command knows only shared code', '^src/cli/', { path: '^src/(main|renderer)/' }),
  rule('the service worker knows only what it shares with the page', '^src/service-worker/', {
    path: '^src/',
    pathNot: '^src/shared/host/offline\\.ts$',
  }),
  rule('the product needs no test or script', '^src/', { path: '^(tests|scripts)/' }),
  rule('every import resolves', '^src/', { couldNotResolve: true }),
];

const { output } = await cruise(
  ['src'],
  {
    validate: true,
    ruleSet: { forbidden },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
  },
  {
    exportsFields: ['exports'],
    conditionNames: ['import', 'require', 'node', 'default', 'types'],
    mainFields: ['module', 'main', 'types'],
  },
);
const result = output as ICruiseResult;
console.log((await format(result, { outputType: 'err' })).output);

// Given a TypeScript that it cannot drive, dependency-cruiser reads nothing and finds no fault.
const unseen = ['src/shared/', 'src/main/', 'src/renderer/', 'src/cli/'].filter(
  (layer) =>
    !result.modules.some(({ source, dependencies }) => source.startsWith(layer) && dependencies.length > 0),
);
if (unseen.length > 0) console.error(`No imports were read in ${unseen.join(', ')}.`);
process.exitCode = result.summary.error + unseen.length > 0 ? 1 : 0;
