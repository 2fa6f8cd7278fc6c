const bytesOf = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type, data) {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...bytesOf(data.length), ...body, ...bytesOf(crc32(body))];
}

/** A zlib stream of one block that is not compressed. */
function stored(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const lengths = [bytes.length, ~bytes.length].flatMap((each) =>
    bytesOf(each).reverse().slice(0, 2),
  );
  return [0x78, 0x01, 1, ...lengths, ...bytes, ...bytesOf((high << 16) | low)];
}

/** A square PNG with exactly these channels, from 0 to 1. A canvas may multiply them by alpha. */
export function pngOf(size, channelsAt) {
  const rows = [];
  for (let y = 0; y < size; y++) {
    // A row starts with its filter, which is none.
    rows.push(0);
    for (let x = 0; x < size; x++) {
      rows.push(...Uint8ClampedArray.from(channelsAt(x + 0.5, y + 0.5), (value) => value * 255));
    }
  }
  const file = [
    ...[137, 80, 78, 71, 13, 10, 26, 10],
    ...chunk('IHDR', [...bytesOf(size), ...bytesOf(size), 8, 6, 0, 0, 0]),
    ...chunk('IDAT', stored(rows)),
    ...chunk('IEND', []),
  ];
  return `data:image/png;base64,${btoa(String.fromCharCode(...file))}`;
}
