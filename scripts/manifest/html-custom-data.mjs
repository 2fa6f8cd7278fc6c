import { classesOf } from './read-manifest.mjs';

/** VS Code's name for the values of an attribute that is written without one. */
const FLAG = 'v';

/** What VS Code needs to complete and explain the tags in an HTML file. */
export function htmlCustomData(manifest) {
  const tags = classesOf(manifest)
    .filter(({ tagName }) => tagName)
    .map(({ tagName, description, attributes = [] }) => ({
      name: tagName,
      description: markdown(description),
      attributes: [...attributes.map(attributeOf), ...attributes.map(bindingOf)],
    }));
  return { version: 1.1, tags };
}

function attributeOf({ name, description, type }) {
  const kinds = type?.text.split(' | ') ?? [];
  const keywords = kinds.filter((kind) => kind.startsWith("'")).map((kind) => kind.slice(1, -1));
  const isFlag = type?.text === 'boolean';
  const isOptionalFlag = type?.text === 'boolean | undefined';
  const values = isOptionalFlag ? ['true', 'false'] : keywords;
  return {
    name,
    description: markdown(description),
    valueSet: isFlag ? FLAG : undefined,
    values: values.length > 0 ? values.map((value) => ({ name: value })) : undefined,
  };
}

function bindingOf({ name }) {
  return { name: `bind-${name}`, description: 'Store:path' };
}

function markdown(value) {
  return value && { kind: 'markdown', value };
}
