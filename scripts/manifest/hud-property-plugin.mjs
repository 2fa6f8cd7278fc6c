import { ts } from '@custom-elements-manifest/analyzer';

const { NoTruncation, InTypeAlias } = ts.TypeFormatFlags;

/** An analyzer plugin that documents each `@hudProperty` field as an attribute too. */
export function hudPropertyPlugin(checker) {
  return {
    name: 'hudlit-properties',

    analyzePhase({ node, moduleDoc }) {
      if (!ts.isClassDeclaration(node)) return;
      const classDoc = moduleDoc.declarations.find(({ name }) => name === node.name?.text);

      for (const member of node.members) {
        const options = optionsOf(member);
        const field = options && classDoc?.members.find(({ name }) => name === member.name.text);
        if (!field) continue;
        Object.assign(field, describeProperty(checker, member, options));
        const { name, attribute, type, description } = field;
        classDoc.attributes.push({
          name: attribute,
          fieldName: name,
          type,
          default: field.default,
          description,
        });
      }
    },
  };
}

/** The expressions given to a member's `@hudProperty`, by option; `undefined` if it has none. */
function optionsOf(member) {
  const decorators = ts.canHaveDecorators(member) ? (ts.getDecorators(member) ?? []) : [];
  const call = decorators
    .map(({ expression }) => expression)
    .find((expression) => expression.expression?.getText() === 'hudProperty');
  if (!call) return undefined;

  const properties = call.arguments[0]?.properties?.filter(ts.isPropertyAssignment) ?? [];
  return Object.fromEntries(properties.map(({ name, initializer }) => [name.text, initializer]));
}

function describeProperty(checker, member, { initial = member.initializer, reflect }) {
  const type = typeText(checker, checker.getTypeAtLocation(member));
  return {
    attribute: member.name.text.replace(/[A-Z]/g, '-$&').toLowerCase(),
    type: { text: type },
    default: initial ? valueText(checker, initial) : implicitDefault(type),
    reflects: reflect?.kind === ts.SyntaxKind.TrueKeyword || undefined,
  };
}

/** Aliases of unions are spelled out, so that tools can offer an attribute's keywords. */
function typeText(checker, type) {
  const flags = NoTruncation | (type.isUnion() ? InTypeAlias : 0);
  return checker.typeToString(type, undefined, flags).replaceAll('"', "'");
}

/** A named constant is given by its value. */
function valueText(checker, expression) {
  const type = checker.getTypeAtLocation(expression);
  if (type.isLiteral()) return typeText(checker, type);

  const symbol = checker.getSymbolAtLocation(expression);
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  const constant = isImported ? checker.getAliasedSymbol(symbol) : symbol;
  return (constant?.valueDeclaration?.initializer ?? expression).getText();
}

function implicitDefault(type) {
  return type === 'boolean' ? 'false' : undefined;
}
