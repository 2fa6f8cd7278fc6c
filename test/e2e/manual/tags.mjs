import { fromRoot, readJson } from '../../../scripts/lib/paths.mjs';
import { elementsIn } from '../../support/manual.mjs';

const ATTRIBUTES = new Map(
  readJson(fromRoot('dist/html-custom-data.json')).tags.map(({ name, attributes }) => [
    name,
    attributes.map((attribute) => attribute.name),
  ]),
);
const GLOBAL_ATTRIBUTE = /^(id|class|style|slot|role|tabindex|lang|dir|hidden|(aria|data)-.+)$/;

export const isKnownTag = (tag) => ATTRIBUTES.has(tag);

/** A browser says nothing of these, so they are looked up in the built package's own list. */
export function unknownMarkup({ code }) {
  return elementsIn(code).flatMap(({ tag, attributes }) => {
    if (!tag.startsWith('hud-')) return [];
    if (!isKnownTag(tag)) return [`There is no tag <${tag}>.`];
    return Object.keys(attributes)
      .filter((name) => !ATTRIBUTES.get(tag).includes(name) && !GLOBAL_ATTRIBUTE.test(name))
      .map((name) => `<${tag}> has no attribute ${name}.`);
  });
}
