/** Numbers new rulings between their neighbours, so that no other file has to change. */
export function fillOrders(known: readonly (number | undefined)[], lastOrder: number): number[] {
  const orders: number[] = [];
  let last = lastOrder;
  while (orders.length < known.length) {
    let end = orders.length;
    while (end < known.length && known[end] === undefined) end++;
    const [count, after] = [end - orders.length, known[end]];
    const before = orders.at(-1) ?? (after ?? 0) - 1;
    const step = (after !== undefined && after > before ? Math.min(after - before, 1) : 1) / (count + 1);
    for (let place = 1; place <= count; place++)
      orders.push(after === undefined ? ++last : Number((before + step * place).toFixed(5)));
    if (after !== undefined) orders.push(after);
  }
  return orders;
}
