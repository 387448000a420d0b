import { formatDouble } from '@keyscope/engine/base/double';
import { cellAt, firstScore } from '@keyscope/engine/structures/geohash';
import type { GeoEvent } from '@keyscope/engine/types/zset/geo/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';
import { cellSize, degrees, length } from './wording.ts';

export const captions: Captions<GeoEvent> = {
  'geo.halve': ({ given, point, step }) => {
    const cell = cellAt(given, step);
    const [east, north] = [cell.x & 1, cell.y & 1];
    return {
      en: `Halving ${step} of 26: ${quote(point.member)} is in the ${east ? 'east' : 'west'} half (${east}) and the ${north ? 'north' : 'south'} half (${north}). The cell is now ${cellSize(cell).en}.`,
      zh: `第 ${step} 次二分（共 26 次）：${quote(point.member)}在${east ? '东' : '西'}半边（${east}）、${north ? '北' : '南'}半边（${north}）。格子缩小到 ${cellSize(cell).zh}。`,
    };
  },
  'geo.encode': ({ given, point }) => ({
    en: `${quote(point.member)} at ${degrees(given)}: 26 bits of longitude and 26 of latitude take turns to make the score ${formatDouble(point.score)}.`,
    zh: `${quote(point.member)}位于 ${degrees(given)}：26 位经度和 26 位纬度交错排列，得到分数 ${formatDouble(point.score)}。`,
  }),
  'geo.stored': ({ count }) => ({
    en: `The rest was an ordinary ZADD. The set holds ${counted(count, 'place')}, as ${count === 1 ? 'a score' : 'scores'} only: no coordinates are kept.`,
    zh: `剩下的就是一次普通的 ZADD。集合里有 ${figure(count)} 个地点，只存分数，不存经纬度。`,
  }),
  'geo.decode': ({ point }) => ({
    en: `Unweave the score of ${quote(point.member)} into a cell under a metre wide. Its middle is ${degrees(point)}.`,
    zh: `把${quote(point.member)}的分数拆回经纬度，得到一个不足 1 米宽的格子，中心是 ${degrees(point)}。`,
  }),
  'geo.distance': ({ from, to, metres }) => ({
    en: `Decode both scores and measure over a sphere: ${quote(from.member)} is ${length(metres).en} from ${quote(to.member)}.`,
    zh: `解码两个分数，按球面计算距离：${quote(from.member)}与${quote(to.member)}相距 ${length(metres).zh}。`,
  }),
  'geo.cover': ({ search: { cells } }) => {
    const needed = cells.filter((cell) => cell.needed).length;
    return {
      en: `Choose cells of ${cellSize(cells[0]).en}, so that the centre’s cell and its eight neighbours cover the area. ${needed} of the 9 ${needed === 1 ? 'needs' : 'need'} reading.`,
      zh: `选用 ${cellSize(cells[0]).zh}的格子，让中心格和周围 8 格盖住搜索范围。9 格中需要读取 ${needed} 格。`,
    };
  },
  'geo.cell': ({ search: { cells, searched } }) => {
    const { index, read, inside } = searched.at(-1)!;
    const [from, to] = [0, 1].map((ahead) => formatDouble(firstScore(cells[index], ahead)));
    return {
      en: `Read the scores from ${from} up to ${to}: ${read === 0 ? 'the cell is empty' : `${counted(read, 'place')}, ${figure(inside)} inside the area`}.`,
      zh: `读取分数 ${from} 到 ${to}：${read === 0 ? '这个格子是空的' : `有 ${figure(read)} 个地点，${figure(inside)} 个在范围内`}。`,
    };
  },
  'geo.found': ({ search: { searched } }) => {
    const read = searched.reduce((sum, cell) => sum + cell.read, 0);
    const inside = searched.reduce((sum, cell) => sum + cell.inside, 0);
    return {
      en: `${counted(read, 'place')} read from ${counted(searched.length, 'cell')}: ${figure(inside)} inside the area, ${figure(read - inside)} rejected by distance.`,
      zh: `从 ${searched.length} 个格子读取了 ${figure(read)} 个地点：${figure(inside)} 个在范围内，${figure(read - inside)} 个因距离被排除。`,
    };
  },
};

export const highlights: Highlights<GeoEvent> = ['geo.encode', 'geo.cover', 'geo.found'];
