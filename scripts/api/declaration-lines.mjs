import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

/** A node on one line, without what only tells where a thing is kept. */
export function print(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(default )?(declare )?/, '')
    .replace(/import\(["']\.[^)]*\)\./g, '')
    .replace(/\s+/g, ' ')
    .replace(/;$/, '');
}

/** A declaration as lines that each stand alone: one for itself, and one for each member or choice. */
export function linesOf(statement, checker) {
  const name = statement.name?.text;
  const partLines = (parts) => parts.map((part) => `${name}: ${print(part)}`).sort();

  if (ts.isTypeAliasDeclaration(statement) && ts.isUnionTypeNode(statement.type)) {
    return [`${headOf(statement, statement.type.pos)} one of`, ...partLines(statement.type.types)];
  }
  if (!statement.members) return [print(statement)];
  const members = statement.members.filter(
    (member) => !isPrivate(member) && !onlyOverrides(member, checker),
  );
  return [headOf(statement, statement.members.pos), ...partLines(members)];
}

function headOf(statement, end) {
  const { text } = statement.getSourceFile();
  return text
    .slice(statement.getStart(), end)
    .replace(/^(export )?(declare )?/, '')
    .replace(/\s*\{?$/, '');
}

function hasModifier(member, flag) {
  return Boolean(ts.getCombinedModifierFlags(member) & flag);
}

function isPrivate(member) {
  const isHashName = member.name && ts.isPrivateIdentifier(member.name);
  return isHashName || hasModifier(member, ts.ModifierFlags.Private);
}

/** Whether a class's member promises nothing that its base class does not, as its own `paint` does. */
function onlyOverrides(member, checker) {
  const [heritage] = member.parent.heritageClauses ?? [];
  if (!ts.isClassDeclaration(member.parent) || heritage?.token !== ts.SyntaxKind.ExtendsKeyword) {
    return false;
  }
  if (ts.isConstructorDeclaration(member)) return member.parameters.length === 0;

  const [base] = heritage.types;
  const isStatic = hasModifier(member, ts.ModifierFlags.Static);
  const baseType = checker.getTypeAtLocation(isStatic ? base.expression : base);
  const inherited = baseType.getProperty(member.name.getText())?.declarations ?? [];
  const isForSubclasses = isStatic || hasModifier(member, ts.ModifierFlags.Protected);
  return inherited.some((original) => isForSubclasses || print(original) === print(member));
}
