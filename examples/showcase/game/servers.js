// Made-up servers. Joining one starts a local game with its number as the seed.
import { Random } from './random.js';

const MOODS = 'Amber Ashen Drowsy Foggy Gilded Hollow Mossy Quiet Rusty Silver Velvet Wild';
const PLACES = 'Bay Cove Fen Ferry Glade Harbour Isle Jetty Marsh Mere Reach Shoal Weir';
const MODES = ['gentle', 'normal', 'grim'];

function qualityOf(ping) {
  if (ping < 60) return 'good';
  return ping < 140 ? 'fair' : 'poor';
}

export function listServers(count) {
  const random = new Random(3);
  const moods = MOODS.split(' ');
  const places = PLACES.split(' ');
  return Array.from({ length: count }, (_, index) => {
    const id = index + 1;
    const seats = random.pick([4, 8, 16]);
    const ping = Math.round(random.between(9, 260));
    return {
      id,
      name: `${random.pick(moods)} ${random.pick(places)} ${id}`,
      mode: random.pick(MODES),
      players: Math.floor(random.between(0, seats + 1)),
      seats,
      ping,
      quality: qualityOf(ping),
    };
  });
}
