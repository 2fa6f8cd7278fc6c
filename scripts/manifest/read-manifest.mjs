// Storybook's preview imports this too, so it uses nothing of Node.

export function classesOf(manifest) {
  return manifest.modules.flatMap(({ declarations }) => declarations);
}

/** A class, then those that it extends. */
export function lineageOf(manifest, classDoc) {
  const parent = classesOf(manifest).find(({ name }) => name === classDoc.superclass?.name);
  return parent ? [classDoc, ...lineageOf(manifest, parent)] : [classDoc];
}

/** The entries that some classes declare in one list. Of two with a name, the first counts. */
export function itemsOf(classes, list) {
  const items = classes.flatMap((classDoc) =>
    (classDoc[list] ?? []).filter(({ inheritedFrom }) => !inheritedFrom),
  );
  return items.filter((item) => items.find(({ name }) => name === item.name) === item);
}

/** A class's members, with those that it inherits, which the manifest lists only on their own class. */
export function membersOf(manifest, classDoc) {
  const lineage = lineageOf(manifest, classDoc);
  return itemsOf(lineage, 'members').map((member) => {
    const { name } = lineage.find(({ members }) => members?.includes(member));
    return name === classDoc.name ? member : { ...member, inheritedFrom: { name } };
  });
}
