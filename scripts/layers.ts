// Checks that each layer imports only what it may.
import { cruise, format, type ICruiseResult, type IRegularForbiddenRuleType } from 'dependency-cruiser';

function rule(name: string, from: string, to: IRegularForbiddenRuleType['to']): IRegularForbiddenRuleType {
  return { name, severity: 'error', from: { path: from }, to };
}

const plain = '^src/shared/';

const forbidden = [
  rule('the state engine knows nothing of the game', '^src/shared/state/', { pathNot: '^src/shared/state/' }),
  rule('shared code stands on nothing above it', '^src/shared/', { path: '^src/', pathNot: '^src/shared/' }),
  rule('shared code and the rules draw nothing', plain, { path: 'node_modules/(@types/)?(three|preact)/' }),
  rule('no Node in shared code or the page', '^src/(shared|renderer)/', { dependencyTypes: ['core'] }),
  rule('only main uses Electron', '^src/(?!main/)', { path: 'node_modules/electron' }),
  rule('the page reaches outside only through its host', '^src/renderer/', { path: '^src/(main|cli)/' }),
  rule('main knows only shared code', '^src/main/', { path: '^src/(renderer|cli)/' }),
  rule('the command needs no window', '^src/cli/', { path: '^src/(main|renderer)/' }),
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
