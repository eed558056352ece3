// Which source file imports which, in TypeScript, JavaScript and Rust.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { ROOT } from '../../scripts/toolchain/shell.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const exists = (file) => existsSync(join(ROOT, file));

/** A map from each source file under the folder to the files that it imports. */
export function importsUnder(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => join(folder, name.replaceAll('\\', '/')))
    .filter((file) => /\.(rs|ts|js)$/.test(file));
  const importsOf = (file) => (file.endsWith('.rs') ? rustImports(file) : scriptImports(file));
  return new Map(files.map((file) => [file, importsOf(file).filter((it) => it && it !== file)]));
}

function scriptImports(file) {
  return [...read(file).matchAll(/^(?:import|export)\b[^;]*?'(\.[^']+)';$/gm)].map(([, path]) => {
    const target = join(dirname(file), path);
    return [target, target.replace(/\.js$/, '.ts')].find(exists);
  });
}

const rustImports = (file) => usesIn(file, false).map((path) => definingFile(file, path));

/** The paths of a file's `use` lines, each as a list of names. */
function usesIn(file, arePublic) {
  return [...read(file).matchAll(/^(pub(?:\(\w+\))? )?use ([^;]+);/gm)]
    .filter(([, visibility]) => Boolean(visibility) === arePublic)
    .flatMap(([, , tree]) => expand(tree.replace(/\s/g, '')));
}

function expand(tree) {
  const [, before, items, after] = tree.match(/^(.*)\{([^{}]*)\}(.*)$/s) ?? [];
  if (items === undefined) return [tree.split('::')];
  const names = items.split(',').filter(Boolean);
  return names.flatMap((name) => expand(before + name + after));
}

const folderOf = (file) => file.replace(/(\/(mod|lib|main))?\.rs$/, '');
const moduleAt = (path) =>
  ['.rs', '/mod.rs', '/lib.rs', '/main.rs'].map((ending) => path + ending).find(exists);

/** Follows a path through modules and their `pub use`. Another crate's has no file. */
function definingFile(file, [name, ...rest], isStart = true) {
  if (name === undefined) return file;
  const crate = file.startsWith('src/bin/') ? 'src/bin/ninefold' : 'src';
  const places = { crate, super: dirname(folderOf(file)), self: folderOf(file) };
  const next = moduleAt(places[name] ?? join(folderOf(file), name));
  if (next) return definingFile(next, rest, false);
  if (isStart) return undefined;
  const passedOn = usesIn(file, true).find((path) => path.at(-1) === name);
  return (passedOn && definingFile(file, passedOn)) ?? file;
}

/** Each circle that a depth-first walk closes, as the files along it. */
export function circlesIn(imports) {
  const [done, circles] = [new Set(), []];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || done.has(file)) return;
    for (const next of new Set(imports.get(file))) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}
