import { dirname, relative, sep } from 'node:path';
import ts from 'typescript';

const compilerOptions: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  // Neither the DOM's types nor Node's, since a user may have neither.
  lib: ['lib.es2023.d.ts'],
  types: [],
  strict: true,
  declaration: true,
  noEmitOnError: true,
  skipLibCheck: true,
};

/** Compiles the engine into `pushdown/state`: one readable module, and its types, for each source file. */
export function buildStateEntry(entry: string, outDir: string): void {
  const program = ts.createProgram([entry], { ...compilerOptions, rootDir: dirname(entry), outDir });
  const { diagnostics } = program.emit(undefined, (path, text, _bom, _onError, [source] = []) => {
    ts.sys.writeFile(path, source ? withFullSpecifiers(text, source.fileName) : text);
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

/** The source imports './chart', as a bundler allows. Node, and TypeScript under nodenext, need './chart.js'. */
function withFullSpecifiers(text: string, source: string): string {
  return ts.preProcessFile(text).importedFiles.reduceRight((result, { fileName: specifier, pos }) => {
    const { resolvedModule } = ts.resolveModuleName(specifier, source, compilerOptions, ts.sys);
    if (!resolvedModule || resolvedModule.isExternalLibraryImport) {
      throw new Error(`${source} imports ${specifier}, but pushdown/state must have no dependencies.`);
    }
    const path = relative(dirname(source), resolvedModule.resolvedFileName).replaceAll(sep, '/');
    const full = `${path.startsWith('../') ? '' : './'}${path.replace(/\.ts$/, '.js')}`;
    return result.slice(0, pos) + result.slice(pos).replace(specifier, full);
  }, text);
}
