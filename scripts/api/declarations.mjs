import path from 'node:path';
import ts from 'typescript';
import { linesOf, print } from './declaration-lines.mjs';

/**
 * Reads built declarations. `entries` maps each entry's name to its `.d.ts` file, inside `folder`.
 * Gives what each entry exports, and the lines of all that a user can reach from those exports.
 */
export function readDeclarations(folder, entries) {
  const program = ts.createProgram(Object.values(entries), {
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (node) => !path.relative(folder, node.getSourceFile().fileName).startsWith('..');

  const exported = new Set();
  const exports = Object.entries(entries).flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    const symbols = module ? checker.getExportsOfModule(module) : [];
    for (const symbol of symbols) exported.add(resolve(symbol));
    const names = symbols.map((symbol) =>
      isValue(symbol, resolve(symbol)) ? symbol.name : `type ${symbol.name}`,
    );
    return [entry, ...names.sort().map((name) => `${entry}: ${name}`)];
  });

  const reached = new Set(exported);
  const follow = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const target = symbol && resolve(symbol);
    if (target && statementsOf(target).some(isOurs)) reached.add(target);
    ts.forEachChild(node, follow);
  };
  const globals = program.getSourceFiles().filter(isOurs).flatMap(globalMembersOf);
  for (const { member } of globals) follow(member);
  // A set's iterator also visits what is added on the way.
  for (const symbol of reached) statementsOf(symbol).forEach(follow);

  const describe = (symbols) =>
    symbols
      .flatMap(checkedStatementsOf)
      .sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1))
      .flatMap((statement) => linesOf(statement, checker));
  return {
    exports,
    exported: describe([...exported]),
    unexported: describe([...reached].filter((symbol) => !exported.has(symbol))),
    globals: globals.map(({ owner, member }) => `${owner}: ${print(member)}`).sort(),
  };
}

function isValue(symbol, target) {
  const isTypeOnly = symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
  return !isTypeOnly && Boolean(target.flags & ts.SymbolFlags.Value);
}

/** The statements at the top of a module that declare a symbol. A member has none. */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent));
}

/** What a file adds to global interfaces, such as `HTMLElementTagNameMap`. */
function globalMembersOf(file) {
  return file.statements
    .filter((node) => ts.isModuleDeclaration(node) && node.name.text === 'global')
    .flatMap(({ body }) => body.statements.filter(ts.isInterfaceDeclaration))
    .flatMap(({ name, members }) => members.map((member) => ({ owner: name.text, member })));
}

function sortKeyOf(statement) {
  const { name } = statement.declarationList?.declarations[0] ?? statement;
  return `${name.text} ${print(statement)}`;
}

function checkedStatementsOf(symbol) {
  const statements = statementsOf(symbol);
  if (statements.length > 0) return statements;
  throw new Error(`The declarations export ${symbol.name}, but lack it. Is it marked @internal?`);
}
