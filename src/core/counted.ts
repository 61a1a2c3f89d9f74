/** "1 row", "1,200 rows". */
export function counted(total: number, noun: string): string {
  return `${total.toLocaleString('en')} ${noun}${total === 1 ? '' : 's'}`;
}
