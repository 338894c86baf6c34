/** A CSV file of about `size` bytes, with an id, a date, two labels and an amount in each row. */
export function generateSalesCsv(size: number) {
  const lines = ['id,day,region,product,amount'];
  for (let id = 1, length = 0; length < size; id++) {
    const day = new Date(Date.UTC(2026, 0, 1 + (id % 365))).toISOString().slice(0, 10);
    const amount = (((id * 7919) % 100_000) / 100).toFixed(2);
    const line = `${id},${day},Region ${id % 12},Item ${id % 997},${amount}`;
    lines.push(line);
    length += line.length + 1;
  }
  return `${lines.join('\n')}\n`;
}

let queryCount = 0;

/** Returns a grouped sum over that file. Each differs, or its cached result would be measured. */
export const createSalesQuery = () =>
  `SELECT region, sum(amount) AS total FROM sales WHERE id > -${++queryCount} GROUP BY region`;
