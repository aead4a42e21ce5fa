import { resolve } from 'node:path';
import ts from 'typescript';

const options: ts.CompilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
  skipLibCheck: true,
  // The package's own entry is a build product, which may be missing or stale.
  paths: { 'pushdown/state': [resolve('src/shared/state/index.ts')] },
};

/**
 * Runs the compiler over modules that exist only in memory, as if they lay in docs/. Returns each one's
 * errors, and the project's files that they led it to.
 */
export function compile(sources: string[], types: string[] = []): { errors: string[]; imported: string[] } {
  const paths = sources.map((_, index) => resolve(`docs/example-${index}.ts`));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources[paths.indexOf(resolve(path))] ?? ts.sys.readFile(path);
  const program = ts.createProgram(paths, { ...options, types }, host);
  return {
    errors: paths.map((path) =>
      ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, program.getSourceFile(path)), host),
    ),
    imported: program
      .getSourceFiles()
      .map(({ fileName }) => fileName)
      .filter((path) => !path.includes('/node_modules/') && !paths.includes(resolve(path))),
  };
}
