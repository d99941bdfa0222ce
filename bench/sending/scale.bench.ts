import { interleave, median, quick, ratio, table } from '../harness/index.ts';
import { withRig } from './rig.ts';

const ROUNDS = 5;
const shrink = quick ? 50 : 1;
const perRound = 25_000 / shrink;
const shapes = {
  base: { backlog: 100_000 / shrink, endpoints: 10 },
  deep: { backlog: 1_000_000 / shrink, endpoints: 10 },
  wide: { backlog: 100_000 / shrink, endpoints: 10_000 / shrink },
};
type Shape = keyof typeof shapes;

await withRig(async (rig) => {
  const rows = [];
  for (const store of rig.stores) {
    const peaks = { base: 0, deep: 0, wide: 0 };
    const warm: Record<Shape, number[]> = { base: [], deep: [], wide: [] };
    async function prepare(shape: Shape): Promise<() => Promise<number>> {
      const { database, fill } = await rig.open(store, shapes[shape].endpoints);
      await fill(shapes[shape].backlog - perRound);
      return async () => {
        await fill(perRound);
        const [report] = await rig.runWorkers(1, database, perRound);
        if (!report) throw new Error('The worker did not report.');
        peaks[shape] = Math.max(peaks[shape], report.peakMegabytes);
        warm[shape].push(((report.delivered - perRound / 2) * 1000) / (report.endedAt - report.halfwayAt));
        return (report.delivered * 1000) / (report.endedAt - report.startedAt);
      };
    }
    const rates = await interleave(ROUNDS, {
      deep: await prepare('deep'),
      wide: await prepare('wide'),
      base: await prepare('base'),
    });
    for (const shape of Object.keys(shapes) as Shape[]) {
      rows.push({
        store,
        ...shapes[shape],
        rate: rates[shape],
        'of the first': ratio(rates[shape], rates.base),
        'rate, second half': median(warm[shape]),
        'of the first, second half': ratio(median(warm[shape]), median(warm.base)),
        'worker MB': peaks[shape],
      });
    }
  }
  table(`Deliveries a second, as a newly started worker takes ${perRound} from a backlog`, rows);
});
