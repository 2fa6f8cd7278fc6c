import {
  type AtlasData,
  atlasError,
  type FrameData,
  readOffset,
  readPixels,
  readScale,
} from '../../core/assets/atlas-data.js';
import { attributesOf, parseXml } from './xml.js';

function isNamed(element: Element, name: string): boolean {
  return element.localName.toLowerCase() === name;
}

function readFrame(element: Element, index: number): FrameData {
  const fields = attributesOf(element);
  const { name } = fields;
  if (name === undefined) throw atlasError(`SubTexture ${index + 1}`, 'it has no name.');
  const read = (key: string, fallback?: number, reader = readPixels): number =>
    reader(fields[key.toLowerCase()] ?? fallback, `SubTexture "${name}", ${key}`);
  // Unlike in JSON, the size is that of the picture as it lies on the page.
  const area = { x: read('x'), y: read('y'), width: read('width'), height: read('height') };
  const isRotated = /^(true|1)$/i.test(fields.rotated ?? '');
  const [width, height] = isRotated ? [area.height, area.width] : [area.width, area.height];
  return {
    name,
    area,
    isRotated,
    size: { width: read('frameWidth', 0) || width, height: read('frameHeight', 0) || height },
    offset: { x: -read('frameX', 0, readOffset), y: -read('frameY', 0, readOffset) },
  };
}

/** Reads the XML of Sparrow and Starling. */
export function readXmlAtlas(text: string): AtlasData {
  const root = parseXml(text, (problem) => atlasError('the atlas', problem));
  if (!isNamed(root, 'textureatlas')) throw atlasError('the atlas', 'expected <TextureAtlas>.');
  const { imagepath: image, scale } = attributesOf(root);
  const frames = [...root.children].filter((child) => isNamed(child, 'subtexture')).map(readFrame);
  const page = { image, scale: readScale(scale, 'scale'), frames };
  return { pages: [page], animations: [], related: [] };
}
